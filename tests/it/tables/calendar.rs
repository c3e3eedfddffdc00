use garden_party::internals::{Daily, Day, Grade, Holder, Period, RestDayNews, Streak, Timestamp};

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
    let streak = |days| {
        let streak = streak_over(Holder::Player, days);
        (streak.current, streak.best)
    };
    assert_eq!(
        ["...", "WWW", "WW.", "WW..", "WWL", "WWW.W", "WLWW"].map(streak),
        [(0, 0), (3, 3), (2, 2), (0, 2), (0, 2), (1, 3), (2, 2)]
    );
    assert_eq!(["W__W", "WW__.", "W_.W"].map(streak), [(2, 2), (2, 2), (1, 1)]);
}

/// One character a day up to today: won, lost, not played, or `_` with the bot down.
fn streak_over(holder: Holder, days: &str) -> Streak {
    let calendar = || (1..).map(Day).zip(days.chars());
    let results = calendar().filter(|(_, result)| result.is_alphabetic());
    let results = results.map(|(day, result)| (day, result == 'W')).collect();
    let ran = calendar().filter(|(_, result)| *result != '_').map(|(day, _)| day).collect();
    Streak::of(holder, &results, &ran, Day(days.len() as i32))
}

#[test]
fn five_wins_in_a_row_earn_one_rest_day_which_a_day_not_won_spends() {
    use RestDayNews::{Earned, Spent};
    for (days, current, has_a_rest_day, news) in [
        ("WWWW.W", 1, false, None),
        ("WWWWW", 5, true, Some(Earned)),
        ("WWWWWW", 6, true, None),
        ("WWWWWL", 5, false, Some(Spent)),
        ("WWWWWLW", 6, false, None),
        ("WWWWW.W", 6, false, Some(Spent)),
        ("WWWWW..W", 1, false, None),
        ("WWWWW.L", 0, false, None),
        ("WWWWW__W", 6, true, None),
        ("WWWWWWWWWW..W", 1, false, None),
        ("WWWWW.WWWW.W", 1, false, None),
        ("WWWWW.WWWWW", 10, true, Some(Earned)),
    ] {
        let streak = streak_over(Holder::Player, days);
        assert_eq!(
            (streak.current, streak.has_a_rest_day, streak.news),
            (current, has_a_rest_day, news),
            "{days}"
        );
    }
    assert_eq!(streak_over(Holder::Server, "WWWWW.W").current, 1);
}
