mod exercise;
mod lineup;
mod screens;
mod supervisor;
mod trail;
