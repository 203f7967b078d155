use super::*;

fn cards(text: &str) -> Vec<Card> {
    text.split_whitespace().map(|card| card.parse().unwrap()).collect()
}

fn error(text: &str) -> String {
    text.parse::<Position>().unwrap_err().to_string()
}

#[test]
fn deck_has_three_copies_of_36_cards() {
    let deck = Deck::shuffled(&"ANY".parse().unwrap(), 2);
    assert_eq!(deck.cards().len(), 108);
    assert!(Card::all().all(|card| deck.cards().iter().filter(|&&other| other == card).count() == 3));
}

#[test]
fn set_is_three_to_six_cards_of_one_colour_or_one_shape() {
    for good in ["Ro Rq Rd", "Gx Bx Px Rx", "Ro Rq Rd Rc Rs Rx"] {
        assert!(Set::new(cards(good)).is_ok(), "{good}");
    }
    assert_eq!(Set::new(cards("Ro Rq")), Err(NotASet::TooFew { missing: 1 }));
    assert_eq!(Set::new(cards("Ro Rq Bq")), Err(NotASet::Mixed));
    assert_eq!(Set::new(cards("Ro Bq")), Err(NotASet::Mixed));
}

#[test]
fn set_has_no_card_twice() {
    assert_eq!(Set::new(cards("Ro Rq Rd Rq")), Err(NotASet::Duplicate("Rq".parse().unwrap())));
}

#[test]
fn order_in_a_set_means_nothing() {
    assert_eq!(Set::new(cards("Rd Ro Rq")), Set::new(cards("Ro Rq Rd")));
}

#[test]
fn only_a_set_of_six_is_a_qwirkle() {
    let layout: Layout = "Ro Rq Rd Rc Rs / Ro Oo Yo Go Bo Po".parse().unwrap();
    assert_eq!(layout.qwirkles().collect::<Vec<_>>(), [layout.sets()[1]]);
}

#[test]
fn deal_without_a_set_is_dealt_again() {
    let mut redealt = 0;
    for number in 0..3000 {
        let code: DealCode = number.to_string().parse().unwrap();
        let deck = Deck::shuffled(&code, 2);
        assert!(largest_set(deck.hand(Seat::new(0))).max(largest_set(deck.hand(Seat::new(1)))) >= 3);
        redealt += usize::from(deck != Deck::shuffled(&code, 4));
    }
    assert!(redealt > 0, "no first shuffle was without a set");
}

#[test]
fn duplicates_do_not_count_towards_the_largest_set() {
    assert_eq!(largest_set(&cards("Ro Ro Ro Rq Rq Bx Gd")), 2);
    assert_eq!(largest_set(&cards("Ro Bo Go Yo Rq")), 4);
}

#[test]
fn deal_code_ignores_case_and_never_changes() {
    let deck = Deck::shuffled(&" hello ".parse().unwrap(), 2);
    assert_eq!(deck, Deck::shuffled(&"HELLO".parse().unwrap(), 2));
    assert_eq!(notation::write_cards(deck.hand(Seat::new(0)).iter().copied()), "Ps Rc Bd Ro Bq Oq Px Bs Oc");
}

#[test]
fn derived_code_never_changes() {
    assert_eq!(DealCode::derived("HELLO").as_str(), "CFJTDXWT88");
}

#[test]
fn deal_code_is_1_to_32_letters_and_digits() {
    assert!("a".repeat(32).parse::<DealCode>().is_ok());
    for bad in ["", "a-b", "ü", &"a".repeat(33)] {
        assert_eq!(bad.parse::<DealCode>(), Err(InvalidCode));
    }
}

#[test]
fn typed_notation_reads_like_the_clean_form() {
    let clean = "Ro Rq Rd / Rx Gx Bx Px | Rc Rs Yo";
    for typed in [
        clean,
        "ro RQ rD/gx,bx, px ,rx|rc  rs\u{a0}yo",
        "\u{feff}# a comment\r\n\r\nRo Rq Rd / Gx Bx Px Rx | Rc Rs Yo\t1\t2\r\n",
        "# a comment\r\rRo Rq Rd / Gx Bx Px Rx | Rc Rs Yo\r- | Ro\r",
        "RoRqRd/GxBxPxRx|RcRsYo",
    ] {
        assert_eq!(typed.parse::<Position>().unwrap().to_string(), clean);
    }
    assert_eq!("- | Ro".parse::<Position>().unwrap().to_string(), "- | Ro");
    assert_eq!(" SKIP\r\n".parse(), Ok(Turn::Skip));
}

#[test]
fn bad_positions_name_their_cause() {
    assert!(error("Ro Rq Zz | Rc").starts_with("\"Zz\" is not a card"));
    assert!(error("- | Röö").starts_with("\"Röö\" is not a card"));
    assert!(error("- | Rd\0").starts_with("\"Rd\u{fffd}\" is not a card"));
    assert_eq!(error("Ro Rq | Rc"), "\"Ro Rq\" is not a set: it needs 1 more");
    assert_eq!(error("Ro Rq Rd | Ro Ro Ro"), "Ro appears more than three times");
    assert_eq!(error("Ro Rq Rd |"), "a hand has 1 to 9 cards, not 0");
    assert_eq!(error("- | Ro Rq Rd Rc Rs Rx Bo Bq Bd Bc"), "a hand has 1 to 9 cards, not 10");
    assert!(error("Ro Rq Rd Rc Rs Rx | Bo").contains("is a qwirkle"));
    assert!(error("Ro Rq Rd").contains("one \"|\""));
    assert!(error("- | Ro | Rq").contains("one \"|\""));
    assert_eq!(error(&"Ro ".repeat(2000)), "the text is longer than 4096 bytes");
}

#[test]
fn pile_arithmetic_matches_counting() {
    let card: Card = "Gd".parse().unwrap();
    let pile = |copies| std::iter::repeat_n(card, copies).collect::<Pile>();
    for (a, b) in (0..4).flat_map(|a| (0..4).map(move |b| (a, b))) {
        assert_eq!((pile(a) + pile(b)).copies(card), (a + b).min(3));
        assert_eq!((pile(a) - pile(b)).copies(card), a.saturating_sub(b));
        assert_eq!(pile(a).holds(pile(b)), a >= b);
    }
    assert_eq!(cards("Ro Ro Bq").into_iter().collect::<Pile>().selections().len(), 6);
}

#[test]
fn complete_lines_are_found() {
    for chosen in (0..64).flat_map(|colours| (0..64).map(move |shapes| Lines::from_bits(colours, shapes))) {
        let mask: Mask = chosen.iter().flat_map(|line| line.mask().cards()).collect();
        assert!(Lines::complete_in(mask).iter().eq(Line::all().filter(|line| mask.holds(line.mask()))));
    }
}

#[test]
fn complement_of_a_mask_is_the_other_cards() {
    let some: Mask = cards("Ro Gd Px Ro").into_iter().collect();
    assert_eq!((some.len(), (!some).len(), some | !some), (3, 33, Mask::ALL));
    assert!(Card::all().all(|card| some.has(card) != (!some).has(card)));
}

#[test]
fn seat_is_stored_as_its_number() {
    assert_eq!(serde_json::to_string(&Seat::new(2)).unwrap(), "2");
}
