mod exercise;
mod helper;
mod lineup;
mod notices;
mod review;
mod supervisor;
mod trail;
