mod exercise;
mod screens;
mod supervisor;
mod trail;
