fn main() {
    qwirkle_rummy::worker::run();
}
