# German. Model-written: docs/development.md says how to correct it.

## Both games

ranked = gewertet
unranked = ungewertet
language-name = Deutsch
decimal-mark = ,
percent = { $number } %
points = { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    }
ordinal = { $number }.
list-comma = {", "}
clause-comma = {", "}
sentence-gap = {" "}
date = { $day }.{ $month }.{ $year }
list-and = { $others } und { $last }
list-more = { $more } weitere
board-moved = Dieses Brett steht jetzt weiter unten.
closed-stopped = Die Partie wurde beendet.
closed-deserted = Alle sind gegangen.
closed-replaced = Die Partie lag brach und wurde ersetzt.
closed-idle = Die Partie wurde nach einem Tag ohne Zug geschlossen.
closed-time-up = Die Zeit ist um.
sorry-not-saved = Der Bot kommt gerade leider nicht an seine Spielstände, daher hat sich nichts geändert. Versuch es gleich noch einmal.
sorry-unsure = Der Bot hat leider den Kontakt zu seinen Spielständen verloren und weiß nicht, ob der Zug zählt. Gleich zeigt es dir `/lcr show` oder `/lapin show`.
sorry-damaged = Die Spielstände dieses Kanals sind leider beschädigt. Nimm einen anderen Kanal und sag der Person Bescheid, die den Bot betreibt.
sorry-upgrading = Der Bot wird gerade aktualisiert, daher hat sich nichts geändert. Versuch es in ein paar Minuten wieder.
sorry-broken = Beim Bot ist leider etwas schiefgegangen. Versuch es noch einmal; `/lcr show` oder `/lapin show` holt dein Brett zurück.
board-not-posted = Dein Zug zählt, aber Discord hat das Brett nicht angezeigt. `/lcr show` oder `/lapin show` postet es neu.
board-below = Erledigt.
sorry-slow = Das Öffnen hat leider zu lange gedauert. Drück noch einmal.

## Buttons and menus.

button-join = Mitspielen
button-leave = Gehen
button-add-cpu = CPU dazu
button-remove-cpu = CPU weg
button-start = Starten
button-start-with-cpus = Mit CPUs starten
button-cancel = Abbrechen
button-roll = Würfeln
button-continue = Weiter
button-skip = CPUs vorspulen
button-odds = Chancen
button-predict = Prognose
button-rematch = Revanche
button-fire = Wasser marsch
button-fire-anyway = Trotzdem los
button-undo = Zurück
button-type = Eingeben
button-hint = Hinweis
button-quit = Aufgeben
button-new-garden = Neuer Garten
button-best-route = Bester Weg
button-obvious-route = Naheliegender Weg
button-my-route = Mein Weg
button-share = Teilen
button-confirm = Bestätigen
button-keep-playing = Weiterspielen
button-play = Spielen
button-play-today = Heutiger Garten
button-yesterday = Gestern
button-remind = Erinnere mich
button-end = Beenden
button-next = Weiter
button-easy-garden = Leichter Garten
button-try-again = Noch einmal
button-new-race = Neues Rennen
button-next-round = Nächste Runde
button-new-public-garden = Neuer Garten, öffentlich
button-learn = Lernen
button-race = Rennen
button-dice = Würfeln
button-post-here = Tagesgarten hier posten
button-warm-up = Aufwärmen
button-start-the-clock = Uhr starten
button-play-unranked = Ohne Wertung spielen
menu-take = Einen Chip nehmen von…
menu-seat = { $seat }: { $name } ({ $chips ->
        [one] 1 Chip
       *[other] { $chips } Chips
    })
menu-rules = Regeln: { $rules }
menu-knockout = K. o.: ohne Chips bist du raus
menu-classic = klassisch: mit einem neuen Chip bist du wieder drin
menu-wild = Joker: klassisch, und ein W nimmt Chips
menu-predict = Wer gewinnt…
menu-steer = Nach { $arrows } lenken bei…
menu-archive = Einen Tag öffnen…
route-title = Spiegel eingeben
route-label = Zeile, Spalte, dann / oder \ (oder f, b)

## LCR

lcr-lobby-title = **LCR** · { $rules } · Lobby, { $seats } von 25 Plätzen
rules-knockout = K. o.
rules-classic = klassisch
rules-wild = Joker
lcr-last-winner = Revanche! { $name } hat die letzte Partie gewonnen.
lcr-rules-knockout = K. o.: je { $chips ->
        [one] 1 Chip
       *[other] { $chips } Chips
    }. Wer alle verliert, ist raus; wer übrig bleibt, bekommt den Pot.
lcr-rules-classic = Klassisch: je { $chips ->
        [one] 1 Chip
       *[other] { $chips } Chips
    }. Ohne Chips setzt du aus, bis du einen bekommst; wer zuletzt welche hat, bekommt den Pot.
lcr-rules-wild = Joker: je { $chips ->
        [one] 1 Chip
       *[other] { $chips } Chips
    }. Wie klassisch, aber ein W nimmt jemandem einen Chip, und drei nehmen den Pot.
lcr-dice-all = ein Würfel pro Chip
lcr-faces = Seiten `{ $faces }`
lcr-cheat = { $name } schummelt mit einem gezinkten Würfel
lcr-seeded = mit Seed ({ $seed })
lcr-timer = { $seconds } s pro Zug
lcr-try-classic = Ein großer Tisch! Mit den klassischen Regeln ist niemand nach einem Wurf raus.
lcr-lobby-alone = Drück **Mitspielen**. { $host } kann auch sofort starten, gegen drei CPUs.
lcr-lobby-ready = Drück **Mitspielen**. { $host } drückt **Starten**, wenn alle da sind.
lcr-closed = **LCR** · { $why } `/lcr start` eröffnet einen neuen Tisch.
lcr-title = **LCR** · { $rules } · Wurf { $throws }
lcr-out = raus
lcr-pot = Pot { $chips }
lcr-tag-host = Host
lcr-tag-away = weg
lcr-tag-left = CPU
lcr-how = ⬅️ gibt einen Chip nach links, ➡️ nach rechts, 💰 in den Pot. ⚪ behält ihn.
lcr-untold = { $throws ->
        [one] nach 1 weiteren Wurf:
       *[other] nach { $throws } weiteren Würfen:
    }
lcr-rolled = { $name } würfelt { $dice }: { $moves }.
lcr-rolled-out = { $name } würfelt { $dice }: { $moves }. { $name } ist raus.
lcr-rolled-for = Eine CPU würfelt { $dice } für { $name }: { $moves }.
lcr-rolled-for-out = Eine CPU würfelt { $dice } für { $name }: { $moves }. { $name } ist raus.
lcr-to-left = { $chips ->
        [one] ein Chip
       *[other] { $chips } Chips
    } nach links an { $name }
lcr-to-right = { $chips ->
        [one] ein Chip
       *[other] { $chips } Chips
    } nach rechts an { $name }
lcr-to-pot = { $chips ->
        [one] ein Chip
       *[other] { $chips } Chips
    } in den Pot
lcr-taken = { $chips ->
        [one] ein Chip
       *[other] { $chips } Chips
    } von { $name } genommen
lcr-pot-taken = { $chips ->
        [0] drei Joker, aber der Pot ist leer
        [one] drei Joker nehmen den einen Chip im Pot
       *[other] drei Joker nehmen die { $chips } Chips im Pot
    }
lcr-kept = nichts abzugeben
lcr-wild-pending = ein Joker ist offen
lcr-to-roll = { $name } ist dran{ $timer }.
lcr-to-pick = { $name } wählt, wer einen Chip abgibt{ $timer }.
lcr-to-continue = { $name } ist dran: Drück **Weiter**{ $timer }.
lcr-automatic = (automatisch { $when })
lcr-paused = Pause: Alle sind weg. Drück **Weiter**, um deinen Platz zurückzunehmen.
lcr-waiting = { $others ->
        [0] { $name } wartet auf die Revanche.
        [one] { $name } und 1 weitere Person warten auf die Revanche.
       *[other] { $name } und { $others } weitere warten auf die Revanche.
    }
lcr-winner = ### 🏆 { $name } gewinnt { $chips ->
        [one] 1 Chip
       *[other] { $chips } Chips
    }
lcr-place = Platz { $place }: { $name }
lcr-called = 🔮 Richtig vorhergesagt: { $names }.
lcr-called-at = { $name } bei { $chance }
lcr-tally = Siege bisher: { $tally }
lcr-lowest = die Chance der Siegerseite lag zeitweise bei { $lowest }
lcr-reminder = { $name }, du bist dran, und die Hälfte deiner Zeit ist um.
lcr-reminder-late = { $name }, deine Zeit war um, also hat der Bot für dich gewürfelt. Verpasst du auch den nächsten Zug, giltst du als weg.
lcr-rematch-call = { $names }: Ein Platz ist für dich frei.
lcr-predict = Wer gewinnt? Du hast eine Prognose, und niemand sieht sie, außer sie stimmt.
lcr-predicted = Deine Prognose: { $name }. Stimmt das, steht es auf dem letzten Brett.
odds-title = **LCR** · jeder Platz, seine (Chips) und seine Siegchance
odds-title-lobby = **LCR** · die Siegchance jedes Platzes (sie werden zu Beginn ausgelost)
odds-exact = Exakt. Im Schnitt folgen noch { $throws } Würfe.
odds-estimate = Per Simulation geschätzt, auf ±{ $margin } Punkte genau. Es folgen noch etwa { $throws } Würfe.

## Lapin Vorace

grade-easy = leicht
grade-medium = mittel
grade-hard = schwer
grade-expert = Experte
garden-title = **Lapin Vorace** · { $about }
garden-together = für alle offen
garden-goal = Triff das Kaninchen `[R]`, dann unten rechts hinaus. Statuen kosten ihre Zahl. Wer den Strahl kreuzt, verliert.
garden-two-rabbits = Es gibt zwei Kaninchen, und der Strahl muss beide treffen.
garden-learn = Neu hier? Probier `/lapin learn`.
garden-target = Statuenkosten: **mindestens { $best }**
garden-target-so-far = Statuenkosten: bisher { $damage }, **mindestens { $best }**
garden-target-found = Statuenkosten: **{ $best }** auf dem besten gefundenen Weg
garden-crossing = ⚠️ Der Weg kreuzt sich bei `+`.
garden-strays = ⚠️ Der Strahl verfehlt den Ausgang, und kein Spiegel ist übrig.
garden-dry = Der Strahl erreicht den Ausgang, aber das Kaninchen bleibt trocken.
garden-will-cross = Der Strahl kreuzt sich bei `+`, und du verlierst sofort.
garden-will-stray = Der Strahl tritt in Zeile { $row }, Spalte { $column } aus, nicht unten rechts.
garden-will-miss = Der Strahl trifft das Kaninchen nicht.
garden-will-cost = Der Strahl trifft Statuen, die { $damage } kosten, und bringt { $worth }.
garden-after-a-miss = Nach einem Fehlversuch bekommst du höchstens { $worth }.
garden-worth-score = die Punktzahl { $score }
garden-confirm-fire = **Trotzdem Wasser marsch?**
garden-confirm-quit = **Diesen Garten aufgeben?**
hint-from-the-right = 💡 Der Strahl trifft das Kaninchen von rechts.
hint-from-below = 💡 Der Strahl trifft das Kaninchen von unten.
hint-first-rabbit = 💡 Triff zuerst das Kaninchen in Zeile { $row }, Spalte { $column }.
hint-both-faces = 💡 Ein Spiegel wird von beiden Seiten genutzt.
hint-toll = 💡 Der Strahl trifft { $count ->
        [one] Statue
       *[other] die Statuen
    } { $values }.
hint-tangle = 💡 Ein verlockender Weg kreuzt sich selbst. Such einen anderen.
hint-one-short = 💡 Der naheliegende Weg braucht einen Spiegel zu viel. Lenk nach links oder oben.
hint-undo = 👉 Drück **Zurück**: Ein Spiegel führt vom besten Weg ab.
hint-steer = 👉 Als Nächstes **{ $label }**, in Zeile { $row }, Spalte { $column }.
hint-type = 👉 Drück **Eingeben** und ergänze `{ $typed }`.
hint-fire = 👉 Das ist der Weg. Drück **Wasser marsch**.
trick-used-twice = Der Trick war, beide Seiten des Spiegels in Zeile { $row }, Spalte { $column } zu nutzen.
trick-far-first = Der Trick war, zuerst das ferne Kaninchen zu treffen.
trick-far-first-and-twice = Der Trick war, zuerst das ferne Kaninchen zu treffen und beide Seiten des Spiegels in Zeile { $row }, Spalte { $column } zu nutzen.
trick-toll = Der Trick war, durch { $count ->
        [one] Statue
       *[other] die Statuen
    } { $values } zu gehen.
trick-turns-back = Der Trick war, in Zeile { $row }, Spalte { $column } vom Ausgang wegzulenken.
obvious-one-more = Der naheliegende Weg braucht bei `!` einen Spiegel mehr, als du hattest.
obvious-crosses = Der naheliegende Weg kreuzt sich bei `+`.
garden-mirrors = { $left ->
        [one] noch 1 Spiegel
       *[other] noch { $left } Spiegel
    }
garden-attempt = Versuch { $attempt }, höchstens { $worth }
garden-hits = { $damage ->
        [0] trifft keine Statue
        [one] trifft eine Statue im Wert von 1
       *[other] trifft Statuen im Wert von { $damage }
    }
garden-last-move = letzter Zug von { $name }
garden-credits = Spiegel von { $names }.
garden-code = Garten `{ $code }`
garden-won = ### 💦 Das Kaninchen flieht, in { $time }
garden-won-both = ### 💦 Beide Kaninchen laufen davon, nach { $time }
garden-score = Deine Punktzahl ist { $score }
garden-perfect = ### 🥕 Perfekt, in { $time }
garden-won-at = Gewonnen im { $attempt }. Versuch.
garden-compare = Ein perfekter Weg { $hits }, mit { $mirrors ->
        [one] 1 Spiegel
       *[other] { $mirrors } Spiegeln
    }; du hattest { $yours }.
garden-compare-found = Der beste gefundene Weg { $hits }, mit { $mirrors ->
        [one] 1 Spiegel
       *[other] { $mirrors } Spiegeln
    }; du hattest { $yours }.
garden-spares = Er verschont { $count ->
        [one] Statue
       *[other] die Statuen
    } { $values }.
garden-crossed = Der Strahl hat sich in Zeile { $row }, Spalte { $column } gekreuzt.
garden-lost = Die Partie ist verloren: Deine **Punktzahl ist { $score }**.
garden-lost-run = Die Partie ist verloren.
garden-wrong-exit = Der Strahl ging in Zeile { $row }, Spalte { $column } hinaus, nicht unten rechts.
garden-missed-rabbit = Der Strahl fand den Ausgang, aber das Kaninchen blieb trocken.
garden-dry-rabbit = Der Strahl verfehlt das Kaninchen in Zeile { $row }, Spalte { $column }.
garden-try-again = `~` ist seine Spur. **Zurück** holt die Spiegel wieder.
garden-quit = Aufgegeben: Das Kaninchen bleibt.
garden-answer = Der beste Weg ist oben eingezeichnet.
garden-answer-found = Der beste gefundene Weg ist oben eingezeichnet.
steer-right = Der Strahl läuft in Zeile { $line } nach rechts.
steer-left = Der Strahl läuft in Zeile { $line } nach links.
steer-down = Der Strahl läuft in Spalte { $line } nach unten.
steer-up = Der Strahl läuft in Spalte { $line } nach oben.
describe-size = Der Garten hat { $rows } Zeilen und { $columns } Spalten. Der Strahl kommt in Zeile 1, Spalte 1 herein und läuft nach rechts. Er muss das Kaninchen treffen und in Zeile { $rows }, Spalte { $columns } hinausgehen.
describe-row = Zeile { $row }: { $pieces }.
describe-rabbit = das Kaninchen in Spalte { $column }
describe-statue = Statue { $value } in Spalte { $column }
describe-mirrors = Deine Spiegel: { $mirrors }.
describe-shot = Die Spiegel deines letzten Versuchs: { $mirrors }.
describe-answer = Der beste Weg hat diese Spiegel: { $mirrors }.
describe-slash = Schrägstrich in Zeile { $row }, Spalte { $column }
describe-backslash = Backslash in Zeile { $row }, Spalte { $column }
describe-letter = Buchstabe { $letter } ist Zeile { $row }, Spalte { $column }.
lesson-title = **Lapin Vorace** · Lektion { $number } von { $lessons }
lesson-turning = Lenk den Strahl an einem Buchstaben so, dass er das Kaninchen `[R]` trifft und unten rechts hinausgeht, dann **Wasser marsch**.
lesson-statues = Eine Statue kostet ihre Zahl: Musst du eine treffen, nimm die billigste.
lesson-going-back = Der Strahl kann auch nach links und oben: Lenk um die Statuen herum und zurück.
lesson-crossing = Ein Strahl, der sich kreuzt, verliert sofort, also triff dieses Kaninchen von unten.
lesson-both-faces = Ein Spiegel wirkt beidseitig: Mach eine Schleife durchs Kaninchen und prall an der Rückseite des zweiten ab.
lesson-two-rabbits = Bei zwei Kaninchen muss der Strahl beide treffen, egal in welcher Reihenfolge, also versuch zuerst das ferne.
lesson-too-costly = Das Kaninchen ist nass, aber die Statuen in Klammern kosten { $damage }, und der beste Weg kostet { $target }.
lesson-passed = 🥕 Das ist der perfekte Weg.
lesson-finished = 🥕 Mehr gibt es nicht zu wissen. Wärm dich mit einem leichten Garten hier im Kanal auf. Beim heutigen Garten läuft die Uhr, und du hast nur eine Partie.
daily-title = **Lapin Vorace** · Tagesgarten { $day } · { $grade }
daily-first = Für den Tagesgarten hast du eine Partie, und die Uhr läuft. Neu hier? Wärm dich erst auf: Das dauert zwei Minuten.
daily-over = Der Garten vom { $day } ist vorbei, und heute gibt es einen neuen.
daily-clock = eine Partie pro Tag, und die Uhr läuft
daily-next = nächster Garten { $when }
daily-place = heute { $place } Platz von { $players }
daily-place-then = damals { $place } Platz von { $players }
daily-fastest = deine Bestzeit auf Stufe { $grade }
daily-streak = 🔥 { $days ->
        [one] 1 Tag
       *[other] { $days } Tage
    }
daily-milestone = 🎉 Deine Serie hat { $days } Tage erreicht.
rest-day-earned = 🛌 Fünf Siege in Folge bringen einen Ruhetag: Deine Serie übersteht einen Tag ohne Sieg.
rest-day-spent = 🛌 Dein Ruhetag ist verbraucht, und deine Serie hält.
daily-overnight = vor Mitternacht begonnen: endet { $when }
daily-confirm-quit = **Den Tagesgarten aufgeben?** Es gibt keine zweite Partie, und der Tag gilt als verloren.
share-result = { $points } in { $time }{ $undos ->
        [0] {""}
        [one] , 1-mal zurück
       *[other] , { $undos }-mal zurück
    }
share-to-copy = Du darfst in diesem Kanal nicht schreiben. Hier ist dein Ergebnis zum Kopieren:
share-day = Tagesgarten { $day }
share-attempts = { $attempts } Versuche
post-title = ### 🐇 Tagesgarten · { $day } · { $grade }
post-intro = Lenk einen Wasserstrahl mit Spiegeln. Eine Partie pro Person, etwa zwei Minuten.
post-crowd = { $players } gespielt · { $perfect } perfekt
post-usual-time = meist { $time }
post-champion = 👑 **{ $name }** hat die letzte Woche gewonnen: { $points }.
post-champion-by-time = 👑 **{ $name }** hat die letzte Woche gewonnen: { $points }, und { $margin } schneller als { $second }.
post-second = { $name } kam auf { $points }.
post-second-and-third = { $name } kam auf { $points }, { $third } auf { $theirs }.
post-yesterday = Gestern: { $podium }
post-streak = 🔥 Serie dieses Servers: { $days ->
        [one] 1 Tag
       *[other] { $days } Tage
    }
reminder-on = 🔔 Erinnerung an. Der tägliche Beitrag hier pingt dich, außer du hast schon gespielt. Nach drei Pings ohne Partie geht sie aus, oder wenn du noch einmal drückst.
reminder-off = 🔕 Erinnerung aus. Drück noch einmal, um sie wieder einzuschalten.
archive-title = **Lapin Vorace** · deine Tagesgärten
archive-lost = verloren
archive-unfinished = unbeendet
archive-legend = Ein vergangener Tag bleibt spielbar, ungewertet (`*`).
archive-finders = { $players ->
        [0] Hier hat ihn niemand gespielt.
       *[other] Hier gefunden von { $found } von { $players }.
    }
scoreboard-lost = verloren (das Kaninchen blieb)
race-title = **Lapin Vorace** · Rennen · { $grade }
race-open = Drück **Spielen** für dein eigenes Brett desselben Gartens. Es zählen die Punkte, dann die Zeit. Schluss ist { $when }.
race-last-call = ⏳ Alle sind fertig. Schluss ist { $when }, wenn niemand mehr **Spielen** drückt.
race-closes = das Rennen endet { $when }
race-confirm-end = { $playing ->
        [0] **Das Rennen jetzt beenden?** Niemand spielt gerade.
       *[other] **Das Rennen beenden?** Niemand kann mehr einsteigen, und wer noch spielt, bekommt eine letzte Minute.
    }
race-ending = ⏳ Das Rennen nimmt niemanden mehr auf und endet { $when }.
race-ended = Das Rennen ist vorbei.
race-winner = ### 🏁 { $name } gewinnt
race-winner-forgotten = ### 🏁 Wer gewonnen hat, wollte vergessen werden
race-no-winner = Die Zeit ist um, und das Kaninchen ist noch da.
scoreboard-finished = { $players } sind fertig.
race-playing = Im Rennen: { $names }
race-unfinished = Nicht rechtzeitig fertig: { $names }
race-awaited = Es fehlt noch: { $names }
match-title = **Lapin Vorace** · Runde { $round } von { $rounds } · { $grade }
match-next = Wer mitgespielt hat, kann die nächste Runde starten. Sonst endet das Match { $when }.
match-winner = ### 🏁 { $name } gewinnt das Match
match-tie = Bei Gleichstand zählt die Zeit.
match-confirm-end = **Das Match beenden?** Es folgt keine Runde mehr, und wer noch spielt, bekommt eine letzte Minute.
duel-title = **Lapin Vorace** · Duell · { $grade }
duel-open = { $challenger } fordert { $opponent } heraus. Schluss ist { $when }.
duel-closes = das Duell endet { $when }
duel-played = { $name } hat gespielt.
duel-called-off = Das Duell wurde abgesagt.
duel-unplayed = Das Duell hat niemand gewonnen, denn eine Seite hat nicht gespielt.
duel-confirm-end = **Das Duell absagen?** Es zählt dann für niemanden.

## Records

stats-title = Die Ergebnisse von **{ $name }** hier
stats-lcr = **LCR**: { $games ->
        [one] 1 Partie
       *[other] { $games } Partien
    }, { $won } gewonnen ({ $ranked } gewertet); der Zufall ergäbe { $chance }
stats-lapin = **Gärten**: { $games } gespielt, { $won } gewonnen, { $perfect } perfekt
stats-daily = **Tagesgärten**: { $games } gespielt, { $won } gewonnen, { $perfect } perfekt
stats-races = **Rennen**: { $games } gespielt, { $won } gewonnen
stats-streak = **Serie**: { $current } derzeit, { $best } als Bestwert
stats-times = Perfekter Tagesgarten: Bestzeit { $best }, meist { $usual }
stats-rest-day = 🛌 ein Ruhetag in Reserve
stats-nothing = Hier wurde noch keine Partie beendet. `/lapin daily` oder `/lcr start` beginnt eine.
period-today = heute
period-week = diese Woche
period-last-week = letzte Woche
period-all = insgesamt
leaders-lcr = **LCR-Rangliste** · { $period }
leaders-lcr-legend = Gewertete Siege: ab zwei Personen, ab 3 Chips und mit fairen Würfeln.
leaders-lcr-empty = Noch kein gewerteter Sieg. Such dir jemanden und nutz `/lcr start`.
leaders-wins = { $wins ->
        [one] 1 Sieg
       *[other] { $wins } Siege
    }
leaders-points = { $points } Pkt.
leaders-lapin = **Rangliste Lapin Vorace** · { $period }
leaders-lapin-legend = Punkte für perfekte Gärten: leicht 1, mittel 2, schwer 3, Experte 4.
leaders-lapin-empty = Noch kein perfekter Garten. `/lapin new` gibt dir einen.
leaders-daily = **Rangliste des Tagesgartens** · { $period }
leaders-daily-legend = Jeder Tag bringt bis zu 100 Punkte. Danach zählt die Zeit.
leaders-daily-empty = Noch hat niemand einen Tagesgarten beendet. Probier `/lapin daily`.
forget-question = Das löscht deine Ergebnisse, Serien, Gärten und Erinnerungen auf allen Servern und gibt deine LCR-Plätze an CPUs. Es ist endgültig. Hast du den heutigen Garten oder ein offenes Rennen gespielt, merkt sich der Bot nur das, bis es vorbei ist.
forget-done = Erledigt. Der Bot weiß nichts mehr über dich, außer ob du den heutigen Garten oder ein offenes Rennen gespielt hast, bis es vorbei ist.
admin-settings =
    {""}**Tagesbeitrag**: { $daily }
    {""}**Sprache der Bretter**: { $language }
    {""}**LCR-Regeln**: { $rules }
admin-daily-off = aus. `/admin setup daily: True` schaltet ihn in diesem Kanal ein.
admin-daily-on = in { $channel } um { $hour }:00 ({ $zone }).
admin-next = Der nächste erscheint { $when }.
admin-next-try = Danach versucht `/admin setup daily: True` es erneut, wie der Bot von selbst { $when }.
admin-resting = Er pausiert, bis hier jemand einen Tagesgarten spielt.
admin-last-posted = Der vom { $day } ist erschienen.
admin-last-pending = Den vom { $day } hat Discord nicht bestätigt.
admin-last-missing = ⚠️ Der vom { $day } fehlt. { $cure }
cure-permission = Gib dem Bot in den Kanaleinstellungen **{ $permission }**.
cure-not-in-server = Dieser Server hat nur seine Befehle. Lade den Bot selbst ein; den Link hat, wer ihn betreibt.
cure-not-in-thread = Er ist nicht in diesem privaten Thread: Erwähne ihn hier, um ihn hinzuzufügen.
cure-locked = Der Thread ist gesperrt: Entsperr ihn, oder wähl einen anderen Kanal.
cure-blocked = AutoMod hat ihn blockiert. Welche Regel es war, sieht die Moderation in den AutoMod-Einstellungen.
cure-deleted = Er wurde gelöscht. `/admin setup daily: True` holt den heutigen zurück.
cure-other = Discord hat es nicht zugelassen. Versuch es erneut, oder bitte den Betreiber, ins Log zu sehen.
permission-view = Kanal ansehen
permission-send = Nachrichten senden
permission-send-in-threads = Nachrichten in Threads senden
admin-at-once = sofort
admin-any-language = die der Person, die die Partie beginnt
admin-unrank-question = Das löscht alle Ergebnisse von **{ $name }** auf diesem Server. Es lässt sich nicht rückgängig machen.
admin-unrank-done = Erledigt. Die Ergebnisse hier sind gelöscht.

## Help. {""} lets a line begin with an asterisk.

help-lcr =
    {""}**LCR**: Wer zuletzt noch Chips hat, bekommt den Pot.
    Wirf einen Würfel pro Chip, höchstens drei. L ⬅️ gibt einen Chip nach links, R ➡️ nach rechts, C 💰 in den Pot. Ein Punkt ⚪ behält ihn.
    { $picture }
    {""}**K. o.**: Ohne Chips bist du raus. **klassisch**: Mit einem neuen Chip bist du wieder drin. **Joker**: Ein W 🃏 nimmt jemandem einen Chip, drei nehmen den Pot.
    Ist deine Zeit um, würfelt der Bot für dich. Wer raus ist oder zuschaut, kann eine **Prognose** abgeben.

    { $start } eröffnet einen Tisch, { $join } setzt dich dazu. Spiel mit den Knöpfen oder { $roll }. { $show } holt das Brett nach unten, { $stop } beendet die Partie.
help-lcr-picture =
    Ben würfelt L C .
    Ada ooo   ->  oooo
    Ben ooo   ->  o
    Pot       ->  o
help-lapin =
    {""}**Lapin Vorace**: Der Strahl kommt oben links herein. Lenk ihn mit Spiegeln so, dass er das Kaninchen `[R]` trifft und unten rechts hinausgeht. { $learn } zeigt es in zwei Minuten.
    { $picture }
    Die Buchstaben zeigen, wohin der nächste Spiegel kann: Hier gewinnt der Knopf `a →`, dann **Wasser marsch**. Mit { $mirror } kannst du auch `3 2 \` (Zeile, Spalte, Spiegel) eingeben.
    Eine Statue kostet ihre Zahl, ein Fehlschuss einen Versuch. Ein Spiegel hat zwei Seiten. Ein Strahl, der sich kreuzt, verliert sofort.

    { $new } gibt dir einen Garten. { $daily } ist eine gewertete Partie pro Tag, { $race } ein Rennen.
welcome = Lenk einen Wasserstrahl auf ein Kaninchen: jeden Tag ein neues Rätsel. Oder würfle mit dem ganzen Kanal.
help-more = Wähl in { $help } ein Spiel, um die Regeln zu lesen. { $stats } und { $leaderboard } zeigen die Ergebnisse.
help-describe = Für Screenreader beschreibt { $describe } jeden Garten und jede Lektion in Worten.
help-data = Der Bot speichert deine Discord-ID, deinen Namen, Partien und Ergebnisse und liest keine Nachrichten. { $forget } löscht alles.

## Refusals

refuse-game-gone = Diese Partie gibt es nicht mehr. Beginn eine neue mit `/lcr start` oder `/lapin new`.
refuse-game-over = Diese Partie ist vorbei. Beginn eine neue mit `/lcr start` oder `/lapin new`.
refuse-clash = `{ $one }` und `{ $other }` passen nicht zusammen. Lass eins weg.
refuse-range = `{ $option }` muss zwischen { $least } und { $most } liegen.
refuse-too-fast = Das sind viele Anfragen auf einmal. Versuch es { $when } wieder.
refuse-busy = Der Bot ist gerade ausgelastet, daher hat sich nichts geändert. Versuch es in ein paar Sekunden wieder.
refuse-too-many-games = Der Bot führt schon so viele Partien, wie er kann. Versuch es in ein paar Minuten wieder.
refuse-servers-only = Ranglisten und die Ergebnisse anderer gehören zu einem Server, frag also dort. Deine eigenen `/stats` gehen auch hier.
refuse-may-not-write = Du darfst in diesem Kanal nicht schreiben, also postet der Bot hier nichts für dich. Spiel in einem anderen Kanal oder per DM mit dem Bot.
refuse-unknown-command = Diesen Befehl oder Wert kennt der Bot nicht. Lade Discord neu und wähl ihn noch einmal aus der Liste.
refuse-option = Der Bot kann eine dieser Optionen nicht lesen ({ $reason }). Lade Discord neu und wähl den Befehl noch einmal aus der Liste.
refuse-no-lcr = In diesem Kanal läuft keine Partie LCR. `/lcr start` eröffnet eine.
refuse-lcr-here = In diesem Kanal läuft schon eine Partie LCR. `/lcr join` setzt dich dazu, `/lcr show` holt sie nach unten; zieht niemand, kannst du sie { $when } ersetzen.
refuse-not-seated = Du sitzt nicht an diesem Tisch. **Mitspielen** gibt dir einen Platz, bei laufender Partie für die Revanche.
refuse-already-seated = Du sitzt schon an diesem Tisch.
refuse-already-waiting = Du stehst schon auf der Liste für die Revanche. `/lcr leave` streicht dich.
refuse-table-full = Der Tisch ist mit 25 Plätzen voll. Nimm eine CPU weg oder spiel in einem anderen Kanal.
refuse-too-few = LCR braucht mindestens zwei. Warte auf jemanden oder drück **CPU dazu**.
refuse-no-cpu = Es sitzt keine CPU am Tisch.
refuse-host-only = Das darf vorerst nur der Host. Alle am Tisch dürfen es { $when }.
refuse-not-started = Die Partie hat noch nicht begonnen. Der Host drückt **Starten**.
refuse-not-your-turn = Du bist nicht dran: { $name } würfelt.
refuse-pick-pending = { $name } muss erst auf dem Brett wählen, wer einen Chip abgibt.
refuse-nothing-to-take = Dieser Platz hat keinen Chip. Wähl einen anderen.
refuse-knocked-out = Du bist raus, behältst aber deinen Platz für die Revanche. Bis dahin kannst du eine **Prognose** abgeben oder beim Zug einer CPU **Weiter** drücken.
refuse-still-in = Du bist noch im Spiel. Prognosen sind für Zuschauende und alle, die raus sind.
refuse-already-predicted = Du hast für diese Partie schon eine Prognose abgegeben.
refuse-too-many-predictions = Diese Partie fasst keine weiteren Prognosen. Versuch es bei der nächsten.
refuse-not-a-candidate = Dieser Platz ist raus. Drück noch einmal **Prognose** und wähl einen anderen.
refuse-may-not-stop = Nur der Host oder die Moderation kann diese Partie beenden. Zieht niemand, dürfen es { $when } alle.
refuse-timer = `timer` geht von 5 bis 600 Sekunden, oder 0 für kein Limit.
refuse-face = Seite { $place } von `faces` ist { $piece }. Nimm L, C, R und Punkte, wie in `LCR...`.
refuse-face-count = Ein Würfel hat 2 bis 20 Seiten, und `faces` nennt { $count }. Probier `LCR...`.
refuse-no-center = `faces` braucht ein C, sonst verlässt nie ein Chip das Spiel. Probier `LCR...`.
refuse-no-garden = Du hast in diesem Kanal keinen Garten. `/lapin new` gibt dir einen.
refuse-garden-here = Du hast hier schon einen Garten. `/lapin show` holt ihn nach unten, `/lapin quit` beendet ihn.
refuse-shared-garden-here = Dieser Kanal hat schon einen Garten für alle. Spiel mit oder lass `together` weg; zieht niemand, kannst du ihn { $when } ersetzen.
refuse-not-your-garden = Das ist der Garten von { $name }. `/lapin new` gibt dir deinen eigenen.
refuse-may-not-quit = Nur { $name } oder die Moderation kann diesen Garten aufgeben. `/lapin new` gibt dir deinen eigenen.
refuse-outside = Zeile { $row }, Spalte { $column } liegt außerhalb des Gartens. Zeilen gehen von 1 bis { $rows }, Spalten von 1 bis { $columns }.
refuse-on-rabbit = In Zeile { $row }, Spalte { $column } sitzt das Kaninchen. Wähl ein leeres Feld.
refuse-on-statue = In Zeile { $row }, Spalte { $column } steht Statue { $value }. Wähl ein leeres Feld.
refuse-no-mirrors-left = Die Spiegel reichen nicht: Dieser Garten hat { $mirrors }. Nimm erst einen zurück.
refuse-too-long = Das sind über 1000 Zeichen. Schick etwas Kürzeres.
refuse-unreadable = { $piece } ist nicht lesbar. Schreib Zeile, Spalte, dann den Spiegel: `1 2 \` oder `1 2 \, 6 2 /`.
refuse-unclear = { $piece } ist nicht eindeutig. Schreib Zeile, Spalte, dann den Spiegel: `1 2 \` oder `1 2 \, 6 2 /`.
refuse-letter = Buchstaben gelten für die Knöpfe. `{ $letter }` ist Zeile { $row }, Spalte { $column }; gib also `{ $row } { $column } \` oder `{ $row } { $column } /` ein.
refuse-letter-unknown = Buchstaben gelten für die Knöpfe. Gib Zeile, Spalte und dann den Spiegel ein, etwa `1 2 \`.
refuse-both-slants = Zeile { $row }, Spalte { $column } bekommt sowohl `/` als auch `\`. Behalte einen, wie in `1 2 \`.
refuse-nothing-typed = Sag, wo: Zeile, Spalte, dann der Spiegel, wie in `1 2 \`.
refuse-overtaken = Jemand hat gezogen, während du geschrieben hast, und deine Eingabe hätte das gelöscht. Sieh aufs Brett und drück **Eingeben**: Dein Text ist noch da.
refuse-no-mirror-at = In Zeile { $row }, Spalte { $column } steht kein Spiegel. Nenn zuerst die Zeile, wie in `1 2`.
refuse-no-mirror-placed = Setz erst einen Spiegel, mit einem Pfeil oder `/lapin mirror 1 2 \`.
refuse-nothing-to-undo = Es gibt nichts zurückzunehmen.
refuse-no-challenge-hints = Im Tagesgarten und in Rennen gibt es keine Hinweise. Üb mit `/lapin new`.
refuse-code = Das ist kein Gartencode: { $reason }. Einer sieht so aus: `6x5-dbcccebccdbbee`.
code-not-found = er braucht eine Größe, einen Bindestrich und Buchstaben
code-several = es ist mehr als einer
code-size = Zeilen und Spalten gehen von 3 bis 16
code-length = er braucht { $expected } Buchstaben nach dem Bindestrich und hat { $found }
code-outside = { $piece } liegt außerhalb des Gartens
code-shared = { $piece } stellt zwei Dinge auf ein Feld
refuse-unwinnable = Dieser Garten ist nicht zu gewinnen: Kein Weg trifft das Kaninchen und findet den Ausgang. Prüf den Code, oder lass ihn weg für einen neuen Garten.
refuse-unsolved = Für diesen Garten fand sich in der Zeit kein Weg. Probier einen anderen Code, oder lass ihn weg für einen neuen Garten.
refuse-not-dealt = In der Zeit fand sich kein Garten, der dieser Stufe genügt. Frag noch einmal.
refuse-still-playing = Beende erst diesen Garten.
refuse-already-shared = Du hast diese Partie hier schon geteilt. Morgen gibt es einen neuen Garten.
refuse-challenge-open = Dieser Garten ist der heutige Tagesgarten oder gehört zu einem Rennen. Sein Code geht erst danach.
refuse-played-today = Du hast heute schon gespielt. Der nächste Garten kommt { $when }.
refuse-race-here = In diesem Kanal läuft schon ein Rennen: Drück dort **Spielen**. Schluss ist { $when }.
refuse-race-full = Dieses Rennen ist mit 100 Personen voll. Starte eins in einem anderen Kanal mit `/lapin race`.
refuse-race-ending = Dieses Rennen nimmt niemanden mehr auf. Es endet { $when }; danach kannst du ein neues starten.
refuse-raced-already = Du hattest in diesem Rennen schon deine Partie. Mach beim nächsten mit.
refuse-may-not-end = Nur wer das Rennen gestartet hat oder moderiert, kann es beenden.
refuse-not-a-racer = Nur wer in diesem Match schon gespielt hat, kann die nächste Runde starten. Dann kannst auch du **Spielen** drücken.
refuse-not-your-duel = Dieses Duell gehört zwei anderen. Mit `/lapin duel` startest du dein eigenes.
refuse-duel-in-dm = Ein Duell wird für zwei gepostet, also starte es auf einem gemeinsamen Server.
refuse-duel-self = Du kannst dich nicht selbst herausfordern. Wähl jemand anderen, oder nimm `/lapin new`.
refuse-duel-bot = Ein Bot kann kein Duell spielen. Wähl eine Person.
refuse-duel-open = Ihr habt schon ein offenes Duell. Schluss ist { $when }.
refuse-too-many-duels = Du hast { $most } Duelle gestartet, die noch offen sind. Spiel eines zu Ende, oder drück dort **Beenden**.
refuse-duel-under-way = Beide haben schon begonnen, also wird das Duell ausgespielt.
refuse-answer-sealed = In diesem Garten zählen noch Partien. Die Lösung gibt es { $when }.
refuse-no-daily-that-day = An dem Tag gab es keinen Garten, weil der Bot nicht lief. `/lapin daily` öffnet den heutigen.
refuse-too-many-reminders = Dieser Server hat schon { $most } Erinnerungen, mehr gehen nicht. Schalte stattdessen die Benachrichtigungen dieses Kanals ein.
refuse-cannot-post = Der Bot kann hier nicht posten, also bleibt alles, wie es war. { $cure }
refuse-admins-only = Dafür braucht es die Berechtigung „Server verwalten“, auf einem Server.

## The terminal

terminal-welcome = Willkommen zu meinem großartigen Spiel
terminal-statues = Wie viele Statuen soll ich aufstellen?
terminal-mirrors = Wie viele Spiegel möchtest du?
terminal-good-luck =
    Viel Glück beim Verjagen des Kaninchens, du hast { $mirrors } Spiegel für diese Partie.
    Und hier ist dein heutiger Garten:
terminal-menu =
    Was möchtest du tun?
    1: das Wasser aufdrehen
    2: einen Spiegel setzen
    3: das Spiel verlassen
terminal-row = In welche Zeile möchtest du einen Spiegel setzen?
terminal-column = In welche Spalte möchtest du einen Spiegel setzen?
terminal-slant = Welchen Spiegel möchtest du setzen, / oder \?
terminal-won = Glückwunsch, deine Punktzahl ist { $score }
terminal-lost = { $mishap } Verloren, deine Punktzahl ist { $score }
terminal-try-again = { $mishap } Versuch es noch einmal, mit allen deinen Spiegeln.
terminal-no-mirrors-left = Du hast keine Spiegel mehr. Ersetz einen gesetzten, oder dreh das Wasser auf.
terminal-not-a-mirror = Bitte antworte mit / oder \.
terminal-range = Bitte antworte mit einer Zahl von { $least } bis { $most }.
terminal-goodbye = Auf Wiedersehen.
terminal-name = Name von Person { $number } (Enter, wenn es keine weitere gibt):
terminal-cpus = Wie viele CPUs?
terminal-enter = { $name } ist dran. Weiter mit Enter.
terminal-take = Von welchem Platz nimmst du einen Chip?
terminal-not-an-opponent = Bitte antworte mit einer der Platznummern oben.
terminal-winner = { $name } gewinnt { $chips ->
        [one] 1 Chip
       *[other] { $chips } Chips
    }, nach { $throws ->
        [one] 1 Wurf
       *[other] { $throws } Würfen
    }.

## Slash commands: 100 characters at most. A choice begins with its English word.

command-lcr = LCR, ein Würfelspiel für den Kanal
command-lcr-start = Einen Tisch eröffnen, mit dir als Host
command-lcr-start-cpus = Wie viele CPUs mitspielen
command-lcr-start-chips = Chips pro Person zu Beginn; unter 3 ungewertet
command-lcr-start-rules = Nach welchen Regeln gespielt wird
command-lcr-start-dice = Wie viele Würfel ein Zug hat
command-lcr-start-faces = Der Würfel für alle: 2 bis 20 aus L, C, R und Punkten, wie LCR... (ungewertet)
command-lcr-start-cheat = Der Host wirft einen gezinkten Würfel, und alle wissen es (ungewertet)
command-lcr-start-timer = Sekunden pro Zug: 5 bis 600, oder 0 für kein Limit
command-lcr-start-seed = Gleicher Seed und gleiche Runde ergeben die gleiche Partie (ungewertet)
command-lcr-join = Platz nehmen, deinen zurückholen oder auf die Revanche warten
command-lcr-leave = Den Tisch verlassen; in der Partie übernimmt eine CPU
command-lcr-roll = Würfeln, eine CPU ziehen lassen oder die Partie starten
command-lcr-show = Das Brett unten im Kanal neu posten
command-lcr-odds = Die Siegchancen aller ab jetzt
command-lcr-stop = Die Partie ohne Ergebnis beenden
command-lapin = Lapin Vorace, ein Rätsel mit Spiegeln, einem Wasserstrahl und einem Kaninchen
command-lapin-new = Einen Garten anlegen
command-lapin-new-statues = Wie viele Statuen und damit Zeilen (ungewertet)
command-lapin-new-mirrors = Wie viele Spiegel und damit Spalten (ungewertet)
command-lapin-new-difficulty = Eine feste Größe und Stufe; ohne Angabe leicht
command-lapin-new-garden = Ein Gartencode wie 6x5-dbcccebccdbbee (ungewertet)
command-lapin-new-together = Alle im Kanal dürfen ziehen (ungewertet)
command-lapin-mirror = Einen oder mehrere Spiegel setzen
command-lapin-mirror-at = Zeile, Spalte, dann / oder \ (oder f oder b). Zum Beispiel: 1 2 \, 6 2 b
command-lapin-remove = Einen Spiegel wegnehmen
command-lapin-remove-at = Zeile und Spalte. Zum Beispiel: 1 2
command-lapin-fire = Das Wasser aufdrehen
command-lapin-undo = Den letzten Spiegel zurücknehmen
command-lapin-hint = Ein Hinweis, danach jeweils der nächste Knopf (ungewertet)
command-lapin-show = Deinen Garten unten im Kanal neu posten
command-lapin-quit = Aufgeben und den besten Weg sehen
command-lapin-describe = Dein Garten in Worten, für Screenreader
command-lapin-daily = Den Tagesgarten spielen, für alle derselbe
command-lapin-daily-days_ago = Ein früherer Tag, bis zu 30 Tage zurück (ungewertet)
command-lapin-race = Mit dem Kanal im selben Garten um die Wette spielen
command-lapin-race-difficulty = Die Stufe; ohne Angabe mittel
command-lapin-race-minutes = Wie lange es offen ist; standardmäßig, bis alle fertig sind, oder 5 Minuten
command-lapin-race-rounds = Wie viele Gärten, bis zu 7; mehrere ergeben ein Match
command-lapin-duel = Fordere eine Person zu einem Garten heraus, zu spielen binnen eines Tages
command-lapin-duel-opponent = Wen du herausforderst
command-lapin-duel-difficulty = Wie schwer; standardmäßig mittel
command-lapin-learn = Lerne das Spiel in sechs winzigen Gärten
command-lapin-learn-lesson = Die erste Lektion, von 1 bis 6
command-lapin-archive = Deine letzten 25 Tagesgärten, mit einem Menü zum Öffnen
command-stats = Die Ergebnisse einer Person auf diesem Server
command-stats-player = Von wem; ohne Angabe deine
command-leaderboard = Die Besten dieses Servers
command-leaderboard-game = Welches Spiel; ohne Angabe der Tagesgarten
command-leaderboard-period = Welcher Zeitraum; ohne Angabe diese Woche
command-help = Wie man spielt, und was der Bot speichert
command-help-game = Welches Spiel erklärt wird
command-forget = Alles löschen, was der Bot über dich speichert
command-admin = Die Einstellungen dieses Servers
command-admin-setup = Die Einstellungen ändern, oder ohne Option ansehen
command-admin-setup-daily = Den Tagesgarten täglich in diesem Kanal posten
command-admin-setup-hour = Die Stunde dieses Beitrags in der Zeitzone des Bots; anfangs 9
command-admin-setup-language = Die Sprache öffentlicher Bretter
command-admin-setup-rules = Die LCR-Regeln, wenn /lcr start keine nennt
command-admin-unrank = Die Ergebnisse eines Mitglieds auf diesem Server löschen
command-admin-unrank-player = Von wem
choice-knockout = knockout: ohne Chips bist du raus
choice-classic = classic: mit einem neuen Chip bist du wieder drin
choice-wild = wild: klassisch, und ein W nimmt Chips
choice-three = three: einer pro Chip, höchstens drei
choice-all-dice = all: einer für jeden Chip
choice-easy = easy: leicht, 6 mal 5, ein paar Kurven
choice-medium = medium: mittel, 7 mal 7, der naheliegende Weg scheitert
choice-hard = hard: schwer, 9 mal 8, mit zwei Kaninchen
choice-expert = expert: Experte, 9 mal 8, mit zwei Kaninchen und allen Tricks
choice-lcr = lcr: das Würfelspiel
choice-lapin = lapin: das Gartenrätsel
choice-daily = daily: der Tagesgarten
choice-today = today: heute
choice-week = week: seit Montag
choice-all-time = all: insgesamt
choice-last-week = last week: letzte Woche
choice-language-auto = auto: die der Person, die die Partie beginnt
