use garden_party::internals::{Daily, Day, Grade, Period, Streak, Timestamp};

#[test]
fn the_day_turns_at_local_midnight_across_daylight_saving() {
    let paris = jiff::tz::TimeZone::get("Europe/Paris").unwrap();
    let turns = [
        ("2026-03-28T23:00:00Z", "2026-03-29"),
        ("2026-03-29T22:00:00Z", "2026-03-30"),
        ("2026-10-24T22:00:00Z", "2026-10-25"),
        ("2026-10-25T23:00:00Z", "2026-10-26"),
    ];
    for (midnight, date) in turns {
        let midnight = midnight.parse::<jiff::Timestamp>().unwrap().as_millisecond();
        let day = Day::of(Timestamp(midnight), &paris);
        assert_eq!(day.date().to_string(), date);
        assert_eq!(Day::of(Timestamp(midnight - 1), &paris), day.earlier_by(1));
    }
}

#[test]
fn the_week_runs_from_an_easy_monday_to_an_expert_sunday() {
    use Grade::{Easy, Expert, Hard, Medium};
    let week: [Day; 7] = std::array::from_fn(|day| Day(20_458 + day as i32));
    assert_eq!(week[0].date().to_string(), "2026-01-05");
    assert_eq!(week.map(Daily::grade), [Easy, Medium, Medium, Medium, Hard, Hard, Expert]);
    for day in week {
        assert_eq!(Period::Week.days(day), week[0]..=day);
        assert_eq!(Period::LastWeek.days(Day(day.0 + 7)), week[0]..=week[6]);
    }
}

#[test]
fn a_streak_is_consecutive_days_won() {
    // One character a day up to today: won, lost, not played, or `_` with the bot down.
    let streak = |days: &str| {
        let calendar = || (1..).map(Day).zip(days.chars());
        let runs = calendar().filter(|(_, result)| result.is_alphabetic());
        let ran = calendar().filter(|(_, result)| *result != '_').map(|(day, _)| day).collect();
        let runs = runs.map(|(day, result)| (day, result == 'W'));
        let streak = Streak::of(runs, &ran, Day(days.len() as i32));
        (streak.current, streak.best)
    };
    assert_eq!(
        ["...", "WWW", "WW.", "WW..", "WWL", "WWW.W", "WLWW"].map(streak),
        [(0, 0), (3, 3), (2, 2), (0, 2), (0, 2), (1, 3), (2, 2)]
    );
    assert_eq!(["W__W", "WW__.", "W_.W"].map(streak), [(2, 2), (2, 2), (1, 1)]);
}
