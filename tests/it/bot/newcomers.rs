//! A first evening: the lessons, a slip of the thumb, and a screen reader.

use serde_json::json;

use super::{Party, assert_refused, puzzle};
use crate::fake::{Answer, User};
use crate::support::assert_says;

impl Party {
    /// Opens the last lesson, and passes it.
    async fn pass_the_last_lesson(&self, user: &User) -> Answer {
        let lesson = self.slash_with(user, "lapin learn", json!({ "lesson": 6 })).await;
        assert_says(&lesson.text(), "lesson 6 of 6");
        let best = puzzle(&lesson).best.route;
        for (cell, mirror) in best.mirrors() {
            let ending = format!("{} {} {}", cell.row, cell.column, mirror.symbol());
            let buttons = lesson.json()["components"].as_array().unwrap().clone();
            let buttons = buttons.iter().flat_map(|row| row["components"].as_array().unwrap());
            let mut steers =
                buttons.filter(|it| it["custom_id"].as_str().unwrap().ends_with(&ending));
            self.click(user, &lesson, steers.next().unwrap()["label"].as_str().unwrap()).await;
        }
        self.click(user, &lesson, "Fire").await
    }
}

#[tokio::test]
async fn the_last_lesson_offers_an_easy_garden_and_no_board_opened_from_it_suggests_the_lessons() {
    let party = Party::start().await;
    let [ada, ben, eli] = ["Ada", "Ben", "Eli"].map(User::new);
    for command in ["lapin new", "lapin daily"] {
        assert_says(&party.slash(&eli, command).await.text(), "/lapin learn");
    }
    // Eli already has both boards, and gets them back.
    for (user, button) in
        [(&ada, "Easy garden"), (&ben, "Today"), (&eli, "Easy garden"), (&eli, "Today")]
    {
        let passed = party.pass_the_last_lesson(user).await;
        assert_eq!(passed.json()["components"][0]["components"][0]["label"], "Easy garden");
        let board = party.click(user, &passed, button).await;
        assert!(board.has("Type") && !board.text().contains("/lapin learn"), "{}", board.text());
        assert_eq!(board.private, button == "Today");
    }
    let seventh = party.slash_with(&ada, "lapin learn", json!({ "lesson": 7 })).await;
    assert_refused(&seventh, "from 1 to 6");
}

#[tokio::test]
async fn a_slip_onto_fire_costs_the_daily_nothing() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    let board = party.slash(&ada, "lapin daily").await;
    let best = puzzle(&board).best.route.to_string();
    party.click(&ada, &board, "a ↓").await;
    assert_says(&party.click(&ada, &board, "Fire").await.text(), "Fire anyway?");
    party.click(&ada, &board, "Keep playing").await;
    assert_says(&party.shoot(&ada, &board, &best).await.text(), "Perfect");
}

#[tokio::test]
async fn a_typed_letter_is_answered_with_its_row_and_column() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    party.slash_with(&ada, "lapin new", json!({ "garden": crate::support::EXAMPLE })).await;
    for (typed, answer) in [
        ("a", "`a` is row 1, column 1"),
        ("B ↓", "`b` is row 1, column 2"),
        ("c down", "`c` is row 1, column 3"),
        ("z", "Letters are for the buttons. Type"),
    ] {
        for command in ["lapin mirror", "lapin remove"] {
            assert_refused(&party.slash_with(&ada, command, json!({ "at": typed })).await, answer);
        }
    }
}

#[tokio::test]
async fn a_screen_reader_is_told_of_lessons_hints_and_the_answer_unless_it_is_sealed() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    let described = async || party.slash(&ada, "lapin describe").await.text();
    assert_says(&party.slash(&ada, "help").await.text(), "lapin describe");

    let lesson = party.slash(&ada, "lapin learn").await;
    party.click(&ada, &lesson, "b ↓").await;
    for part in ["lesson 1 of 6", "backslash at row 1", "Turn the jet", "Letter a is row"] {
        assert_says(&described().await, part);
    }

    party.slash_with(&ada, "lapin new", json!({ "difficulty": "medium" })).await;
    for part in ['💡', '👉'] {
        party.slash(&ada, "lapin hint").await;
        assert!(described().await.contains(part));
    }
    party.slash(&ada, "lapin quit").await;
    for part in ["gave up", "The best route has these mirrors: "] {
        assert_says(&described().await, part);
    }

    let race = party.slash_with(&ada, "lapin race", json!({ "difficulty": "easy" })).await;
    party.click(&ada, &race, "Play").await;
    party.give_up(&ada).await;
    let sealed = described().await;
    assert!(sealed.contains("gave up") && !sealed.contains("route"), "{sealed}");
    party.wait_out(301).await;
    assert_says(&described().await, "The best route has these mirrors: ");
}

#[tokio::test]
async fn someone_who_gives_up_first_is_not_told_that_they_lead() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    party.slash(&ada, "lapin daily").await;
    let last_board = party.give_up(&ada).await.text();
    assert!(last_board.contains("drawn above") && !last_board.contains("1st"), "{last_board}");
}

#[tokio::test]
async fn someone_who_has_won_is_spared_the_rules_and_the_weeks_before_they_began() {
    let party = Party::start().await;
    let ada = User::new("Ada");
    assert_says(&party.slash(&ada, "lapin daily").await.text(), "the rabbit `[R]`");
    party.win_daily(&ada).await;
    assert!(!party.slash(&ada, "lapin new").await.text().contains("`[R]`"));
    assert!(!party.slash(&ada, "stats").await.text().contains('⬜'));
}
