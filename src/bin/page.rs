fn main() {
    qwirkle_rummy::ui::run();
}
