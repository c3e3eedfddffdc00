# English, the fallback for every other language. docs/development.md says how to add one.

## Both games

ranked = ranked
unranked = unranked
language-name = English
decimal-mark = {"."}
percent = { $number }%
points = { $points ->
        [one] 1 point
       *[other] { $points } points
    }
ordinal = { NUMBER($number, type: "ordinal") ->
        [one] { $number }st
        [two] { $number }nd
        [few] { $number }rd
       *[other] { $number }th
    }
list-comma = {", "}
clause-comma = {", "}
sentence-gap = {" "}
date = { $year }-{ $month }-{ $day }
list-and = { $others } and { $last }
list-more = { $more } more
board-moved = This board has moved further down.
closed-stopped = The game was stopped.
closed-deserted = Everyone left.
closed-replaced = The game sat idle and was replaced.
closed-idle = The game was closed after a day with no move.
closed-time-up = Time is up.
sorry-not-saved = Sorry, the bot cannot reach its saved games just now, so nothing changed. Try again in a moment.
sorry-unsure = Sorry, the bot lost touch with its saved games, and cannot tell whether that counted. Check with `/lcr show` or `/lapin show` in a moment.
sorry-damaged = Sorry, the bot's saved games for this channel are damaged. Try another channel, and tell whoever runs the bot.
sorry-upgrading = Sorry, the bot is being upgraded, so nothing changed. Try again in a few minutes.
sorry-broken = Sorry, something went wrong on the bot's side. Try again; `/lcr show` or `/lapin show` brings your board back.
board-not-posted = Your move counts, but Discord would not show the board. `/lcr show` or `/lapin show` posts it again.
board-below = Done.
sorry-slow = Sorry, that took too long to open. Press it again.

## Buttons and menus.

button-join = Join
button-leave = Leave
button-add-cpu = Add CPU
button-remove-cpu = Remove CPU
button-start = Start
button-start-with-cpus = Start with CPUs
button-cancel = Cancel
button-roll = Roll
button-continue = Continue
button-skip = Skip CPUs
button-odds = Odds
button-predict = Predict
button-rematch = Rematch
button-fire = Fire
button-fire-anyway = Fire anyway
button-undo = Undo
button-type = Type
button-hint = Hint
button-quit = Quit
button-new-garden = New garden
button-best-route = Best route
button-obvious-route = Obvious route
button-my-route = My route
button-share = Share
button-confirm = Confirm
button-keep-playing = Keep playing
button-play = Play
button-play-today = Today's garden
button-yesterday = Yesterday
button-remind = Remind me
button-end = End
button-next = Next
button-easy-garden = Easy garden
button-try-again = Try again
button-new-race = Race again
button-next-round = Next round
button-new-public-garden = New garden, in public
button-learn = Learn
button-race = Race
button-dice = Dice
button-post-here = Post the daily here
button-warm-up = Warm up
button-start-the-clock = Start the clock
button-play-unranked = Play unranked
menu-take = Take a chip from…
menu-seat = { $seat }: { $name } ({ $chips ->
        [one] 1 chip
       *[other] { $chips } chips
    })
menu-rules = Rules: { $rules }
menu-knockout = knockout: with no chips you are out
menu-classic = classic: you are back in when passed a chip
menu-wild = wild: classic, and a W takes chips
menu-predict = Predict the winner…
menu-steer = Turn it { $arrows } at…
menu-archive = Open a day…
route-title = Type the mirrors
route-label = Row, column, then / or \ (or f or b)

## LCR

lcr-lobby-title = **LCR** · { $rules } · lobby, { $seats } of 25 seats
rules-knockout = knockout
rules-classic = classic
rules-wild = wild
lcr-last-winner = Rematch! { $name } won the last game.
lcr-rules-knockout = Knockout: { $chips ->
        [one] 1 chip
       *[other] { $chips } chips
    } each. Lose them all and you are out; the last player in takes the pot.
lcr-rules-classic = Classic: { $chips ->
        [one] 1 chip
       *[other] { $chips } chips
    } each. With none you sit out until passed one; the last with chips takes the pot.
lcr-rules-wild = Wild: { $chips ->
        [one] 1 chip
       *[other] { $chips } chips
    } each. As classic, but a W takes an opponent's chip, and three Ws take the pot.
lcr-dice-all = one die for every chip
lcr-faces = faces `{ $faces }`
lcr-cheat = { $name } cheats with a loaded die
lcr-seeded = seeded ({ $seed })
lcr-timer = { $seconds } s a turn
lcr-try-classic = A big table! With the classic rules, nobody is out after one throw.
lcr-lobby-alone = Press **Join** to play. { $host } can also start now, against three CPUs.
lcr-lobby-ready = Press **Join** to play. { $host } presses **Start** when everyone is in.
lcr-closed = **LCR** · { $why } `/lcr start` opens a new table.

lcr-title = **LCR** · { $rules } · throw { $throws }
# These five stand inside a board: six characters at most, or four before a number.
lcr-out = out
lcr-pot = pot { $chips }
lcr-tag-host = host
lcr-tag-away = away
lcr-tag-left = CPU
lcr-how = ⬅️ passes a chip left, ➡️ right, 💰 to the pot. ⚪ keeps it.
lcr-untold = { $throws ->
        [one] after 1 earlier throw:
       *[other] after { $throws } earlier throws:
    }
lcr-rolled = { $name } rolled { $dice }: { $moves }.
lcr-rolled-out = { $name } rolled { $dice }: { $moves }. { $name } is out.
lcr-rolled-for = A CPU rolled { $dice } for { $name }: { $moves }.
lcr-rolled-for-out = A CPU rolled { $dice } for { $name }: { $moves }. { $name } is out.
lcr-to-left = { $chips ->
        [one] a chip
       *[other] { $chips } chips
    } passed left to { $name }
lcr-to-right = { $chips ->
        [one] a chip
       *[other] { $chips } chips
    } passed right to { $name }
lcr-to-pot = { $chips ->
        [one] a chip
       *[other] { $chips } chips
    } to the pot
lcr-taken = { $chips ->
        [one] a chip
       *[other] { $chips } chips
    } taken from { $name }
lcr-pot-taken = { $chips ->
        [0] three wilds, but the pot is empty
        [one] three wilds take the pot's one chip
       *[other] three wilds take the pot's { $chips } chips
    }
lcr-kept = nothing to pass
lcr-wild-pending = a wild to spend
lcr-to-roll = { $name } to roll{ $timer }.
lcr-to-pick = { $name } to pick whom to take a chip from{ $timer }.
lcr-to-continue = { $name } is next: press **Continue**{ $timer }.
lcr-automatic = (automatic { $when })
lcr-paused = Paused: everyone is away. Press **Continue** to take your seat back.
lcr-waiting = { $others ->
        [0] { $name } is waiting for the rematch.
       *[other] { $name } and { $others } more are waiting for the rematch.
    }
lcr-winner = ### 🏆 { $name } wins { $chips ->
        [one] 1 chip
       *[other] { $chips } chips
    }
lcr-place = { $place ->
        [2] 2nd
        [3] 3rd
        [21] 21st
        [22] 22nd
        [23] 23rd
       *[other] { $place }th
    } { $name }
lcr-called = 🔮 Predicted by { $names }.
lcr-called-at = { $name } (at { $chance })
lcr-tally = Wins so far: { $tally }
lcr-lowest = the winner's lowest chance was { $lowest }
lcr-reminder = { $name }, it is your turn, and half your time has gone.
lcr-reminder-late = { $name }, your time ran out, so the bot rolled for you. Miss the next turn too and you are marked away.
lcr-rematch-call = { $names }: a seat has been kept for you.
lcr-predict = Who will win? You get one guess, and nobody sees it unless it is right.
lcr-predicted = You predict { $name }. If you are right, the last board will say so.

odds-title = **LCR** · seat (chips), chance to win
odds-title-lobby = **LCR** · each seat's chance to win (seats are shuffled at the start)
odds-exact = Exact. Expect { $throws } more throws.
odds-estimate = An estimate by simulation, within ±{ $margin } points. Expect about { $throws } more throws.

## Lapin Vorace

grade-easy = easy
grade-medium = medium
grade-hard = hard
grade-expert = expert
garden-title = **Lapin Vorace** · { $about }
garden-together = open to all
garden-goal = Wet the rabbit `[R]`, then leave at the bottom right. Statues cost their number. If the jet crosses itself, you lose.
garden-two-rabbits = There are two rabbits, and the jet must wet both.
garden-learn = New to this? Try `/lapin learn`.
garden-target = Statue cost: **{ $best } at best**
garden-target-so-far = Statue cost: { $damage } so far, **{ $best } at best**
garden-target-found = Statue cost: **{ $best }** in the best route found
garden-crossing = ⚠️ The jet crosses itself at `+`.
garden-strays = ⚠️ The jet misses the exit, and no mirror is left.
garden-dry = The jet reaches the exit, but the rabbit stays dry.
garden-will-cross = The jet will cross itself at `+`, and lose at once.
garden-will-stray = The jet will leave at row { $row }, column { $column }, not at the bottom right.
garden-will-miss = The jet will not wet the rabbit.
garden-will-cost = The jet will hit statues that cost { $damage }, and earn { $worth }.
garden-after-a-miss = After a miss, the most that you can earn is { $worth }.
garden-worth-score = a score of { $score }
garden-confirm-fire = **Fire anyway?**
garden-confirm-quit = **Quit this garden?**
hint-from-the-right = 💡 The jet reaches the rabbit from the right.
hint-from-below = 💡 The jet reaches the rabbit from below.
hint-first-rabbit = 💡 Wet the rabbit at row { $row }, column { $column } first.
hint-both-faces = 💡 One mirror is used on both its faces.
hint-toll = 💡 The jet hits { $count ->
        [one] statue
       *[other] statues
    } { $values }.
hint-tangle = 💡 A tempting route crosses itself. Look for another.
hint-one-short = 💡 The obvious route needs one mirror too many. Try steering left or up.
hint-undo = 👉 Press **Undo**: a mirror is off the best route.
hint-steer = 👉 Next is **{ $label }**, at row { $row }, column { $column }.
hint-type = 👉 Press **Type**, and add `{ $typed }`.
hint-fire = 👉 That is the route. Press **Fire**.
trick-used-twice = The trick was to use both faces of the mirror at row { $row }, column { $column }.
trick-far-first = The trick was to wet the far rabbit first.
trick-far-first-and-twice = The trick was to wet the far rabbit first, and to use both faces of the mirror at row { $row }, column { $column }.
trick-toll = The trick was to go through { $count ->
        [one] statue
       *[other] statues
    } { $values }.
trick-turns-back = The trick was to turn away from the exit at row { $row }, column { $column }.
obvious-one-more = The obvious route needs one mirror more than you had, at `!`.
obvious-crosses = The obvious route crosses itself at `+`.
garden-mirrors = { $left ->
        [one] 1 mirror left
       *[other] { $left } mirrors left
    }
garden-attempt = attempt { $attempt }, at most { $worth }
garden-hits = { $damage ->
        [0] hits no statue
       *[other] hits statues that cost { $damage }
    }
garden-last-move = last move by { $name }
garden-credits = Mirrors by { $names }.
garden-code = Garden `{ $code }`
garden-won = ### 💦 The rabbit runs off, in { $time }
garden-won-both = ### 💦 Both rabbits run off, in { $time }
garden-score = Your score is { $score }
garden-perfect = ### 🥕 Perfect, in { $time }
garden-won-at = Won at attempt { $attempt }.
garden-compare = A perfect route { $hits }, with { $mirrors ->
        [one] 1 mirror
       *[other] { $mirrors } mirrors
    } to your { $yours }.
garden-compare-found = The best route found { $hits }, with { $mirrors ->
        [one] 1 mirror
       *[other] { $mirrors } mirrors
    } to your { $yours }.
garden-spares = It spares { $count ->
        [one] statue
       *[other] statues
    } { $values }.
garden-crossed = The jet crossed itself at row { $row }, column { $column }.
garden-lost = The game is lost: your **score is { $score }**.
garden-lost-run = The run is lost.
garden-wrong-exit = The jet left at row { $row }, column { $column }, not at the bottom right.
garden-missed-rabbit = The jet found the exit, but the rabbit stayed dry.
garden-dry-rabbit = The jet misses the rabbit at row { $row }, column { $column }.
garden-try-again = `~` marks that attempt. **Undo** restores its mirrors.
garden-quit = The gardener gave up, and the rabbit stays.
garden-answer = The best route is drawn above.
garden-answer-found = The best route found is drawn above.
steer-right = The jet heads right along row { $line }.
steer-left = The jet heads left along row { $line }.
steer-down = The jet heads down column { $line }.
steer-up = The jet heads up column { $line }.
describe-size = The garden has { $rows } rows and { $columns } columns. The jet enters row 1, column 1, heading right. It must wet the rabbit, and leave from row { $rows }, column { $columns }.
describe-row = Row { $row }: { $pieces }.
describe-rabbit = the rabbit in column { $column }
describe-statue = statue { $value } in column { $column }
describe-mirrors = Your mirrors: { $mirrors }.
describe-shot = Your last attempt had these mirrors: { $mirrors }.
describe-answer = The best route has these mirrors: { $mirrors }.
describe-slash = slash at row { $row }, column { $column }
describe-backslash = backslash at row { $row }, column { $column }
describe-letter = Letter { $letter } is row { $row }, column { $column }.
lesson-title = **Lapin Vorace** · lesson { $number } of { $lessons }
lesson-turning = Turn the jet at a letter, so that it wets the rabbit `[R]` and leaves at the bottom right, then **Fire**.
lesson-statues = A statue costs its number, so when you must hit one, pick the cheapest.
lesson-going-back = The jet can go left and up too, so go round the statues and come back.
lesson-crossing = A jet that crosses itself loses at once, so come at this rabbit from below.
lesson-both-faces = A mirror reflects on both faces, so loop through the rabbit and bounce off the back of your second mirror.
lesson-two-rabbits = With two rabbits the jet must wet both, in either order, so try the far one first.
lesson-too-costly = That wets the rabbit, but the statues in brackets cost { $damage }, and the best route costs { $target }.
lesson-passed = 🥕 That is the perfect route.
lesson-finished = 🥕 That is all there is to know. Warm up on an easy garden, here in the channel. Today's garden is timed, and you get one run.

daily-title = **Lapin Vorace** · daily { $day } · { $grade }
daily-first = You get one run at today's garden, and it is timed. New to the game? Warm up first: it takes two minutes.
daily-over = The garden of { $day } is over, and there is a new one today.
daily-clock = one run a day, and the clock is on
daily-next = next garden { $when }
daily-place = { $place } of { $players } in this server
daily-place-then = { $place } of { $players } in this server that day
daily-fastest = your fastest { $grade } daily yet
daily-streak = 🔥 { $days ->
        [one] 1 day
       *[other] { $days } days
    }
daily-milestone = 🎉 Your streak has reached { $days } days.
rest-day-earned = 🛌 Five wins in a row earn a rest day: your streak will outlast one day that you do not win.
rest-day-spent = 🛌 Your rest day was spent, and your streak stands.
daily-overnight = begun before midnight: it closes { $when }
daily-confirm-quit = **Quit today's garden?** There is no second run, and the day counts as lost.
share-result = { $points } in { $time }{ $undos ->
        [0] {""}
        [one] , with 1 undo
       *[other] , with { $undos } undos
    }
share-to-copy = You may not write in this channel, so here is your result to copy:
share-day = daily garden { $day }
share-attempts = { $attempts } attempts
post-title = ### 🐇 Daily garden · { $day } · { $grade }
post-intro = Turn a jet of water with mirrors. One run each, in about two minutes.
post-crowd = { $players } played · { $perfect } perfect
post-usual-time = usually { $time }
post-champion = 👑 **{ $name }** won last week, with { $points }.
post-champion-by-time = 👑 **{ $name }** won last week, with { $points }, in { $margin } less than { $second }.
post-second = { $name } had { $points }.
post-second-and-third = { $name } had { $points }, and { $third } { $theirs }.
post-yesterday = Yesterday: { $podium }
post-streak = 🔥 this server's streak: { $days ->
        [one] 1 day
       *[other] { $days } days
    }
reminder-on = 🔔 Reminder on. Each day's post here will ping you, unless you have already played. It turns off after three pings with no play in this server, or if you press again.
reminder-off = 🔕 Reminder off. Press again to turn it back on.
archive-title = **Lapin Vorace** · your dailies
archive-lost = lost
archive-unfinished = unfinished
archive-legend = A day that is over can still be played, unranked (`*`).
archive-finders = { $players ->
        [0] Nobody here played it.
       *[other] { $found } of { $players } here found it.
    }
scoreboard-lost = lost (the rabbit stayed)
race-title = **Lapin Vorace** · race · { $grade }
race-open = Press **Play** for your own board of the same garden. The most points take it, then the quickest. It closes { $when }.
race-last-call = ⏳ Everyone has finished. It closes { $when }, unless someone else presses **Play**.
race-closes = the race closes { $when }
race-confirm-end = { $playing ->
        [0] **End the race now?** Nobody is playing.
       *[other] **End the race?** Nobody else can join, and those who are still playing get one more minute.
    }
race-ending = ⏳ The race is closed to newcomers, and ends { $when }.
race-ended = The race is over.
race-winner = ### 🏁 { $name } wins
race-winner-forgotten = ### 🏁 The winner has since asked to be forgotten
race-no-winner = Time is up, and the rabbit is still there.
scoreboard-finished = { $players } have finished.
race-playing = Playing: { $names }
race-unfinished = Out of time: { $names }
race-awaited = Waiting for { $names }
match-title = **Lapin Vorace** · round { $round } of { $rounds } · { $grade }
match-next = Any racer can start the next round. Otherwise the match ends { $when }.
match-winner = ### 🏁 { $name } wins the match
match-tie = Equal totals go by time.
match-confirm-end = **End the match?** No more rounds are played, and anyone who is still playing gets one more minute.
duel-title = **Lapin Vorace** · duel · { $grade }
duel-open = { $challenger } challenges { $opponent }. It closes { $when }.
duel-closes = the duel closes { $when }
duel-played = { $name } has played.
duel-called-off = The duel was called off.
duel-unplayed = The duel has no winner, since one side did not play.
duel-confirm-end = **Call the duel off?** It will count for nobody.

## Records

stats-title = **{ $name }**'s record here
stats-lcr = **LCR**: { $games ->
        [one] 1 game
       *[other] { $games } games
    }, { $won } won ({ $ranked } ranked); expected by luck: { $chance }
stats-lapin = **Gardens**: { $games } played, { $won } won, { $perfect } perfect
stats-daily = **Dailies**: { $games } played, { $won } won, { $perfect } perfect
stats-races = **Races**: { $games } run, { $won } won
stats-streak = **Daily streak**: { $current } now, { $best } at best
stats-times = A perfect daily: { $best } at best, usually { $usual }
stats-rest-day = 🛌 a rest day in hand
stats-nothing = No game finished here yet. `/lapin daily` or `/lcr start` begins one.
period-today = today
period-week = this week
period-last-week = last week
period-all = all time
leaders-lcr = **LCR leaderboard** · { $period }
leaders-lcr-legend = Ranked wins: two or more people, 3 chips or more, and fair dice.
leaders-lcr-empty = No ranked win yet. Gather two people and `/lcr start`.
leaders-wins = { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }
leaders-points = { $points ->
        [one] 1 pt
       *[other] { $points } pts
    }
leaders-lapin = **Lapin Vorace leaderboard** · { $period }
leaders-lapin-legend = Points for perfect gardens: easy 1, medium 2, hard 3, expert 4.
leaders-lapin-empty = No perfect garden yet. `/lapin new` deals one.
leaders-daily = **Daily garden leaderboard** · { $period }
leaders-daily-legend = Each day is worth up to 100 points. Ties go to the faster time.
leaders-daily-empty = Nobody has finished a daily yet. Try `/lapin daily`.
forget-question = This deletes your results, streaks, gardens and reminders in every server, and gives your LCR seats to CPUs. It cannot be undone. If you have played today's daily or an open race, the bot keeps only that fact, until it is over.
forget-done = Done. The bot keeps nothing about you now, except whether you played today's daily or an open race, until that is over.
admin-settings =
    {""}**Daily post**: { $daily }
    {""}**Language of boards**: { $language }
    {""}**LCR rules**: { $rules }
admin-daily-off = off. `/admin setup daily: True` turns it on in this channel.
admin-daily-on = in { $channel } at { $hour }:00 ({ $zone }).
admin-next = The next goes up { $when }.
admin-next-try = Then `/admin setup daily: True` tries again, as the bot will by itself { $when }.
admin-resting = It is resting until someone here plays a daily.
admin-last-posted = The post for { $day } went up.
admin-last-pending = Discord has not confirmed the post for { $day }.
admin-last-missing = ⚠️ The post for { $day } is not up. { $cure }
cure-permission = Give the bot **{ $permission }** in that channel's settings.
cure-not-in-server = The bot's commands are installed, but the bot has not joined this server. Invite it, with the link that whoever runs it has.
cure-not-in-thread = It is not in this private thread: mention it here to add it.
cure-locked = The thread is locked: unlock it, or choose another channel.
cure-blocked = AutoMod blocked it. A moderator can see which rule did, in the server's AutoMod settings.
cure-deleted = It was deleted. `/admin setup daily: True` brings today's back.
cure-other = Discord would not allow it. Try again, or ask whoever runs the bot to read its log.
permission-view = View Channel
permission-send = Send Messages
permission-send-in-threads = Send Messages in Threads
admin-at-once = at once
admin-any-language = the language of whoever starts the game
admin-unrank-question = This deletes all of **{ $name }**'s results in this server, and their reminder. It cannot be undone.
admin-unrank-done = Done. Their results here are deleted.

## Help. {""} lets a line begin with an asterisk.

help-lcr =
    {""}**LCR**: be the last player with chips, and the pot is yours.
    Roll one die for each chip you hold, three at most. L ⬅️ passes a chip left, R ➡️ right, C 💰 to the pot. A dot ⚪ keeps it.
    { $picture }
    {""}**knockout**: with no chips you are out. **classic**: you are back in when passed one. **wild**: a W 🃏 takes an opponent's chip, and three Ws take the pot.
    If your time runs out, the bot rolls for you. Out, or only watching? **Predict** the winner.

    { $start } opens a table, and { $join } takes a seat. Play with the buttons or { $roll }. { $show } reposts the board, and { $stop } ends the game.
help-lcr-picture =
    Ben rolls L C .
    Ada ooo   ->  oooo
    Ben ooo   ->  o
    pot       ->  o
help-lapin =
    {""}**Lapin Vorace**: the jet enters at the top left. Turn it with mirrors so that it wets the rabbit `[R]` and leaves at the bottom right. { $learn } teaches it in two minutes.
    { $picture }
    The letters are where the next mirror can go: here the button `a →` and then **Fire** win. You can also type `3 2 \` (row, column, mirror) with { $mirror }.
    A statue costs its number, and a miss costs an attempt. A mirror has two faces. A jet that crosses itself loses at once.

    { $new } deals a garden. { $daily } is one scored run a day, and { $race } races everyone in the channel.
welcome = Steer a jet of water onto a rabbit: a new puzzle every day. Or roll dice with the whole channel.
help-more = Pick a game in { $help } for its rules. { $stats } and { $leaderboard } show the results.
help-describe = With a screen reader, { $describe } gives any garden or lesson in words.
help-data = The bot keeps your Discord id, display name, games and results, and reads no messages. { $forget } deletes it all.

## Refusals

refuse-game-gone = That game is long gone. Start another with `/lcr start` or `/lapin new`.
refuse-game-over = That game is over. Start another with `/lcr start` or `/lapin new`.
refuse-clash = `{ $one }` and `{ $other }` do not go together. Leave one out.
refuse-range = `{ $option }` must be from { $least } to { $most }.
refuse-too-fast = That is a lot of requests at once. Try again { $when }.
refuse-busy = The bot is very busy just now, so nothing changed. Try again in a few seconds.
refuse-too-many-games = The bot is hosting as many games as it can. Try again in a few minutes.
refuse-servers-only = Leaderboards and other players' records belong to a server, so ask in one. Your own `/stats` work here.
refuse-may-not-write = You may not write in this channel, so the bot will not post here for you. Play in another channel, or in a DM with the bot.
refuse-unknown-command = The bot does not know that command or value. Reload Discord, and pick it from the list again.
refuse-option = The bot cannot read one of those options ({ $reason }). Reload Discord, and pick the command from the list again.
refuse-no-lcr = There is no LCR game in this channel. `/lcr start` opens one.
refuse-lcr-here = This channel already has an LCR game. `/lcr join` joins it and `/lcr show` reposts it; if nobody moves, you can replace it { $when }.
refuse-not-seated = You are not seated at this table. **Join** gets you a seat, in the rematch if this game has begun.
refuse-already-seated = You are already seated at this table.
refuse-already-waiting = You are already down for the rematch. `/lcr leave` takes you off the list.
refuse-table-full = The table is full at 25 seats. Remove a CPU, or start a game in another channel.
refuse-too-few = LCR needs at least two players. Wait for someone to join, or press **Add CPU**.
refuse-no-cpu = There is no CPU to remove.
refuse-host-only = Only the host can do that yet. It opens to everyone seated { $when }.
refuse-not-started = The game has not started yet. The host presses **Start**.
refuse-not-your-turn = It is not your turn: { $name } is to roll.
refuse-pick-pending = { $name } must first pick whom to take a chip from, on the board.
refuse-nothing-to-take = That seat has no chip to take. Pick another.
refuse-knocked-out = You are out of this game, and keep your seat for the rematch. Meanwhile you can **Predict** the winner, or press **Continue** on a CPU's turn.
refuse-still-in = You are still in the game. Predict is for onlookers, and those who are out.
refuse-already-predicted = You have made your prediction for this game.
refuse-too-many-predictions = This game has all the predictions that it can hold. Try the next one.
refuse-not-a-candidate = That seat is out. Press **Predict** again, and pick another.
refuse-may-not-stop = Only the host or a moderator can stop this game. If nobody moves, anyone can { $when }.
refuse-timer = `timer` is 5 to 600 seconds, or 0 for none.
refuse-face = Face { $place } of `faces` is { $piece }. Use L, C, R and dots, as in `LCR...`.
refuse-face-count = A die has 2 to 20 faces, and `faces` gives { $count }. Try `LCR...`.
refuse-no-center = `faces` needs a C, or no chip ever leaves play. Try `LCR...`.
refuse-no-garden = You have no garden in this channel. `/lapin new` deals one.
refuse-garden-here = You already have a garden here. `/lapin show` reposts it, and `/lapin quit` ends it.
refuse-shared-garden-here = This channel already has a garden open to all. Join in, or leave out `together`; if nobody moves, you can replace it { $when }.
refuse-not-your-garden = This is { $name }'s garden. `/lapin new` deals your own.
refuse-may-not-quit = Only { $name } or a moderator can quit this garden. `/lapin new` deals your own.
refuse-outside = Row { $row }, column { $column } is outside the garden. Rows go from 1 to { $rows }, and columns from 1 to { $columns }.
refuse-on-rabbit = Row { $row }, column { $column } is occupied by the rabbit. Pick an empty cell.
refuse-on-statue = Row { $row }, column { $column } is occupied by statue { $value }. Pick an empty cell.
refuse-no-mirrors-left = Not enough mirrors left: this garden has { $mirrors }. Take one back first.
refuse-too-long = That is over 1,000 characters. Send something shorter.
refuse-unreadable = Cannot read { $piece }. Write the row, the column, then the mirror: `1 2 \` or `1 2 \, 6 2 /`.
refuse-unclear = Cannot tell what { $piece } means. Write the row, the column, then the mirror: `1 2 \` or `1 2 \, 6 2 /`.
refuse-letter = Letters are for the buttons. `{ $letter }` is row { $row }, column { $column }, so type `{ $row } { $column } \` or `{ $row } { $column } /`.
refuse-letter-unknown = Letters are for the buttons. Type the row, the column, then the mirror, as in `1 2 \`.
refuse-both-slants = Row { $row }, column { $column } is given both `/` and `\`. Keep one, as in `1 2 \`.
refuse-nothing-typed = Say where: the row, the column, then the mirror, as in `1 2 \`.
refuse-overtaken = Someone moved while you were typing, and your layout would have wiped that. Look at the board, then press **Type**: your text is still there.
refuse-no-mirror-at = There is no mirror at row { $row }, column { $column }. Give the row first, as in `1 2`.
refuse-no-mirror-placed = Place a mirror before you fire, with an arrow or `/lapin mirror 1 2 \`.
refuse-nothing-to-undo = There is nothing to undo.
refuse-no-challenge-hints = The daily and races have no hints. Practise with `/lapin new`.
refuse-code = That is not a garden's code: { $reason }. One looks like `6x5-dbcccebccdbbee`.
code-not-found = it needs a size, a hyphen, then letters
code-several = there is more than one
code-size = rows and columns go from 3 to 16
code-length = it needs { $expected } letters after the hyphen, and has { $found }
code-outside = { $piece } is outside the garden
code-shared = { $piece } puts two things on one cell
refuse-unwinnable = That garden cannot be won: no route wets the rabbit and finds the exit. Check the code, or leave it out for a fresh garden.
refuse-unsolved = No winning route turned up for that garden in the time allowed. Try another code, or leave it out for a fresh garden.
refuse-not-dealt = The bot could not make a garden in time. Try again.
refuse-still-playing = Finish this garden first.
refuse-already-shared = You have already shared this run here. There is a new garden tomorrow.
refuse-challenge-open = That garden is today's daily, or is in a race. Its code works once that has closed.
refuse-played-today = You have had today's run. The next garden comes { $when }.
refuse-race-here = This channel already has a race: press **Play** on it. It closes { $when }.
refuse-race-full = This race is full, at 100 racers. Start one in another channel with `/lapin race`.
refuse-race-ending = This race is closed to newcomers. It ends { $when }, and **Race again** then starts another.
refuse-raced-already = You have had your run in this race. Join the next one.
refuse-may-not-end = Only whoever started the race, or a moderator, can end it.
refuse-not-a-racer = Only those who have raced in this match can start its next round. You can then press **Play** too.
refuse-not-your-duel = This duel is between two other people. `/lapin duel` starts your own.
refuse-duel-in-dm = A duel is posted for two people, so start it in a server that you share.
refuse-duel-self = You cannot duel yourself. Pick someone else, or try `/lapin new`.
refuse-duel-bot = A bot cannot play a duel. Pick a person.
refuse-duel-open = You two have a duel open already. It closes { $when }.
refuse-too-many-duels = You have started { $most } duels that are still open. Finish one, or press **End** on it.
refuse-duel-under-way = Both sides have begun, so this duel is played out.
refuse-answer-sealed = Runs at that garden still count. Its answer opens { $when }.
refuse-no-daily-that-day = There was no garden that day, since the bot was not running. `/lapin daily` opens today's.
refuse-too-many-reminders = This server already has { $most } reminders, which is the most that it can have. Turn on this channel's notifications instead.
refuse-cannot-post = The bot cannot post here, so nothing changed. { $cure }
refuse-admins-only = That needs the Manage Server permission, in a server.

## The terminal

terminal-welcome = Welcome to my amazing game
terminal-statues = How many statues should I put?
terminal-mirrors = How many mirrors do you want?
terminal-good-luck =
    Good luck trying to kick the rabbit out, you have { $mirrors } mirrors available for this game.
    And here is your garden today:
terminal-menu =
    What do you want to do?
    1: start the water
    2: add a mirror
    3: leave the game
terminal-row = In which row do you want to add a mirror?
terminal-column = In which column do you want to add a mirror?
terminal-slant = Which mirror do you want to add ? / or \?
terminal-won = Congratulations, your score is { $score }
terminal-lost = { $mishap } You lose, your score is { $score }
terminal-try-again = { $mishap } Try again, with all your mirrors back in hand.
terminal-no-mirrors-left = You have no mirrors left. Replace one that is placed, or start the water.
terminal-not-a-mirror = Please answer / or \.
terminal-range = Please answer with a number from { $least } to { $most }.
terminal-goodbye = Goodbye.
terminal-name = Name of player { $number } (Enter if there are no more):
terminal-cpus = How many CPUs?
terminal-enter = { $name } to roll. Press Enter to continue.
terminal-take = Take a chip from which seat?
terminal-not-an-opponent = Please answer with one of the seat numbers above.
terminal-winner = { $name } wins and collects { $chips ->
        [one] 1 chip
       *[other] { $chips } chips
    }, after { $throws ->
        [one] 1 throw
       *[other] { $throws } throws
    }.

## Slash commands: 100 characters at most. A choice begins with its English word.

command-lcr = LCR, a dice game for the channel
command-lcr-start = Open a table, with you as the host
command-lcr-start-cpus = How many CPUs to seat
command-lcr-start-chips = Chips for each player at the start; under 3 is unranked
command-lcr-start-rules = Which rules to play by
command-lcr-start-dice = How many dice a turn rolls
command-lcr-start-faces = Everyone's die: 2 to 20 of L, C, R and dots, as in LCR... (unranked)
command-lcr-start-cheat = The host rolls a loaded die, and everyone is told (unranked)
command-lcr-start-timer = Seconds for a turn: 5 to 600, or 0 for no limit
command-lcr-start-seed = The same seed and players give the same game (unranked)
command-lcr-join = Take a seat, take yours back, or queue for the rematch
command-lcr-leave = Leave the table; in mid-game a CPU takes over
command-lcr-roll = Roll on your turn, continue on a CPU's, or start the game
command-lcr-show = Post the board again at the bottom of the channel
command-lcr-odds = Each player's chance to win from here
command-lcr-stop = End the game with no result
command-lapin = Lapin Vorace, a puzzle of mirrors, a water jet and a rabbit
command-lapin-new = Deal a garden
command-lapin-new-statues = How many statues, and so how many rows (unranked)
command-lapin-new-mirrors = How many mirrors, and so how many columns (unranked)
command-lapin-new-difficulty = How hard; easy by default
command-lapin-new-garden = A garden's code, as in 6x5-dbcccebccdbbee (unranked)
command-lapin-new-together = Let everyone in the channel move (unranked)
command-lapin-mirror = Place one mirror or several
command-lapin-mirror-at = Row, column, then / or \ (or f or b). For example: 1 2 \, 6 2 b
command-lapin-remove = Take a mirror back
command-lapin-remove-at = Row and column. For example: 1 2
command-lapin-fire = Fire the jet
command-lapin-undo = Step back one placement
command-lapin-hint = Get a clue, and after that the next button to press (unranked)
command-lapin-show = Post your garden again at the bottom of the channel
command-lapin-quit = Quit, and see the best route
command-lapin-describe = Your garden in words, for screen readers
command-lapin-daily = Play today's garden, the same for everyone
command-lapin-daily-days_ago = A past day, up to 30 days ago (unranked)
command-lapin-race = Race the channel through one garden
command-lapin-race-difficulty = How hard; medium by default
command-lapin-race-minutes = How long it stays open; by default, until everyone has finished, or 5 minutes
command-lapin-race-rounds = How many gardens, up to 7; more than one makes a match
command-lapin-duel = Challenge one friend to a garden, to be played within a day
command-lapin-duel-opponent = Whom to challenge
command-lapin-duel-difficulty = How hard; medium by default
command-lapin-learn = Learn the game in six tiny gardens
command-lapin-learn-lesson = The lesson to begin at, from 1 to 6
command-lapin-archive = How you did in the last 25 dailies, and a menu to open one
command-stats = A player's record in this server
command-stats-player = Whose record; yours by default
command-leaderboard = This server's best players
command-leaderboard-game = Which game; the daily by default
command-leaderboard-period = Over what time; this week by default
command-help = How to play, and what the bot keeps
command-help-game = Which game to explain
command-forget = Delete everything that the bot keeps about you
command-admin = This server's settings
command-admin-setup = Change the settings, or with no option see them
command-admin-setup-daily = Post the daily garden in this channel each day
command-admin-setup-hour = The hour of that post, in the bot's time zone; 9 at first
command-admin-setup-language = The language of public boards
command-admin-setup-rules = The LCR rules where /lcr start does not say
command-admin-unrank = Delete a member's results in this server
command-admin-unrank-player = Whose results
choice-knockout = knockout: with no chips you are out
choice-classic = classic: you are back in when passed a chip
choice-wild = wild: classic, and a W takes chips
choice-three = three: one for each chip, three at most
choice-all-dice = all: one for every chip
choice-easy = easy: 6 by 5, a few turns
choice-medium = medium: 7 by 7, and the obvious route fails
choice-hard = hard: 9 by 8, with two rabbits
choice-expert = expert: 9 by 8, with two rabbits and every trick
choice-lcr = lcr: the dice game
choice-lapin = lapin: the garden puzzle
choice-daily = daily: the garden of the day
choice-today = today
choice-week = week: since Monday
choice-all-time = all: all time
choice-last-week = last week: Monday to Sunday
choice-language-auto = auto: the language of whoever starts the game
