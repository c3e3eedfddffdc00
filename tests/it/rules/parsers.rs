use garden_party::internals::cells;
use garden_party::lapin::{Cell, CodeError, Garden, Route, RouteError};
use garden_party::lcr::{Dice, FacesError};
use proptest::prelude::*;

use crate::support::{EXAMPLE, EXAMPLE_ROUTE, seeded};

#[test]
fn mirrors_are_read_as_people_type_them() {
    let typed = [
        r"1 2 \ 6 2 \",
        r"1,2,\;6,2,\",
        "(1, 2) \\ and [6, 2] \\",
        "`1 2 \\`\r\n`6 2 \\`\n",
        r"r1c2\ R6C2\",
        r"column 2 row 1 \, row 6, col 2: \.",
        "1 2 BACKSLASH, 6 2 back slash",
        r"1 2 \\, 6 2 \\",
        r"\ at 1 2, \ at 6 2",
        r"ligne 1 colonne 2 antislash et l6c2 \",
        "１　２　＼、６　２　＼",
        "١ ٢ \\، ٦ ٢ \\",
        "\u{200f}1\u{a0}2\u{202f}⧵ ； 6\u{fe0f}\u{20e3} 2\u{fe0f}\u{20e3} ¥",
        "“1 2 \\” «6 2 \\»",
        r"1 2 \, 6 2 \, 1 2 \",
    ];
    for text in typed {
        assert_eq!(
            text.parse::<Route>().map(|route| route.to_string()).as_deref(),
            Ok(EXAMPLE_ROUTE),
            "{text}"
        );
    }
    assert_eq!("10 12 Slash 3 4 ∕".parse::<Route>().unwrap().to_string(), "10 12 /, 3 4 /");
}

#[test]
fn ambiguous_mirrors_are_refused_by_the_piece() {
    let unclear = |piece: &str| RouteError::Unclear(piece.into());
    let unreadable = |piece: &str| RouteError::Unreadable(piece.into());
    let refused = [
        (r"12\", unclear(r"12 \")),
        (r"1 2 \, 6 2", unclear("6 2")),
        (r"1 2 3 /", unclear("1 2 3 /")),
        (r"1 2 / \", unclear(r"\")),
        (r"1/2 \", unclear("1 /")),
        (r"r1 r2 /", unclear("r 1 r 2 /")),
        ("1 2 |", unreadable("|")),
        ("-1 2 /", unreadable("-")),
        ("999 2 /", unreadable("999")),
        ("1 2 mirror", unreadable("mirror")),
        ("1 ½", unreadable("\u{fffd}")),
        (r"1 2 /, 1 2 \", RouteError::BothSlants(Cell::new(1, 2))),
    ];
    for (text, error) in refused {
        assert_eq!(text.parse::<Route>(), Err(error), "{text}");
    }
    assert!(" ".repeat(1000).parse::<Route>().unwrap().is_empty());
    assert_eq!(" ".repeat(1001).parse::<Route>(), Err(RouteError::TooLong));
}

#[test]
fn cells_are_read_with_or_without_their_mirrors() {
    assert_eq!(cells(r"1 2, r6c2 \ 1 2"), Ok(vec![Cell::new(1, 2), Cell::new(6, 2)]));
    assert_eq!(cells("1 2 6"), Err(RouteError::Unclear("6".into())));
}

#[test]
fn codes_are_read_as_people_paste_them() {
    let pasted = [
        "6X5-DBCCCEBCCDBBEE",
        "Garden `6x5-dbcccebccdbbee`",
        "next try 6×5–dbcccebccdbbee, it is extra fun!",
        "6 x 5 — dbcccebccdbbee",
        "**６ｘ５−dbcccebccdbbee**",
        "6x5-dbcccebccdbbee 6x5-dbcccebccdbbee",
    ];
    for text in pasted {
        assert_eq!(text.parse::<Garden>().map(String::from).as_deref(), Ok(EXAMPLE), "{text}");
    }
}

#[test]
fn a_malformed_code_is_refused_with_its_reason() {
    let refused = [
        ("dbcccebccdbbee", CodeError::NotFound),
        ("2x5-aabbab", CodeError::Size),
        ("6x999-dbcccebccdbbee", CodeError::Size),
        ("6x5-dbcccebccdbbe", CodeError::Length { expected: 14, found: 13 }),
        ("6x5-zbcccebccdbbee", CodeError::Outside("zb".into())),
        ("6x5-dbdbcebccdbbee", CodeError::Shared("db".into())),
        ("6x5-dbcccebccdbbee or 3x3-aaabbabc", CodeError::Several),
    ];
    for (text, error) in refused {
        assert_eq!(text.parse::<Garden>(), Err(error), "{text}");
    }
    assert_eq!(format!("{EXAMPLE:1001}").parse::<Garden>(), Err(CodeError::TooLong));
}

#[test]
fn faces_are_read_as_people_type_them() {
    for text in [
        "LCR...",
        "l, c, r, 1, 2, 3",
        "L C R • • •",
        "LCR…",
        "[\"L\",\"C\",\"R\",\"4\",\"5\",\"6\"]",
    ] {
        assert_eq!(text.parse(), Ok(Dice::STANDARD), "{text}");
    }
    assert_eq!("L, C, W".parse::<Dice>(), Err(FacesError::Unreadable { place: 3, found: 'w' }));
    assert_eq!("C".parse::<Dice>(), Err(FacesError::Count(1)));
    assert_eq!("C".repeat(21).parse::<Dice>(), Err(FacesError::Count(21)));
    assert_eq!("LR..".parse::<Dice>(), Err(FacesError::NoCenter));
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn whatever_a_parser_accepts_it_reads_back_and_none_panics(
        text in prop_oneof![any::<String>(), r"[0-9 ,/\\rc×x–\-a-e…٣]{0,30}", r"[0-9]{1,2}x[0-9]{1,2}-[a-e]{6,12}"],
    ) {
        if let Ok(route) = text.parse::<Route>() {
            prop_assert_eq!(route.to_string().parse(), Ok(route));
        }
        if let Ok(garden) = text.parse::<Garden>() {
            prop_assert_eq!(garden.to_string().parse(), Ok(garden));
        }
        if let Ok(dice) = text.parse::<Dice>() {
            prop_assert_eq!(dice.to_string().parse(), Ok(dice));
        }
        if let Ok(read) = cells(&text) {
            let typed: Vec<String> = read.iter().map(|cell| format!("{} {}", cell.row, cell.column)).collect();
            prop_assert_eq!(cells(&typed.join(", ")), Ok(read));
        }
    }
}
