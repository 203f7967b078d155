mod exercise;
mod helper;
mod history_queue;
mod lineup;
mod notices;
mod review;
mod supervisor;
