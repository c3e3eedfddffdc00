# Dutch. Model-written: docs/development.md says how to correct it.

## Both games

ranked = telt mee
unranked = telt niet mee
language-name = Nederlands
decimal-mark = {","}
percent = { $number }%
points = { $points ->
        [one] 1 punt
       *[other] { $points } punten
    }
ordinal = { $number }e
list-comma = {", "}
clause-comma = {", "}
sentence-gap = {" "}
date = { $day }-{ $month }-{ $year }
list-and = { $others } en { $last }
list-more = nog { $more }
board-moved = Dit bord staat nu verderop.
closed-stopped = Het spel is gestopt.
closed-deserted = Iedereen is weggegaan.
closed-replaced = Het spel lag stil en is vervangen.
closed-idle = Het spel is gesloten na een dag zonder zet.
closed-time-up = De tijd is om.
sorry-not-saved = Sorry, de bot kan even niet bij zijn opgeslagen spellen, dus er is niets veranderd. Probeer het zo nog eens.
sorry-unsure = Sorry, de bot verloor het contact met zijn opgeslagen spellen en weet niet of dat telde. Zo meteen zie je het met `/lcr show` of `/lapin show`.
sorry-damaged = Sorry, de opgeslagen spellen van dit kanaal zijn beschadigd. Probeer een ander kanaal, en meld het aan wie de bot beheert.
sorry-upgrading = Sorry, de bot wordt bijgewerkt, dus er is niets veranderd. Probeer het over een paar minuten nog eens.
sorry-broken = Sorry, er ging iets mis bij de bot. Probeer het nog eens; `/lcr show` of `/lapin show` haalt je bord terug.
board-not-posted = Je zet telt, maar Discord wilde het bord niet tonen. `/lcr show` of `/lapin show` plaatst het opnieuw.
board-below = Klaar.
sorry-slow = Sorry, het openen duurde te lang. Druk nog een keer.

## Buttons and menus.

button-join = Meedoen
button-leave = Verlaten
button-add-cpu = CPU erbij
button-remove-cpu = CPU eraf
button-start = Start
button-start-with-cpus = Start met CPU's
button-cancel = Annuleren
button-roll = Gooien
button-continue = Verder
button-skip = CPU's overslaan
button-odds = Kansen
button-predict = Voorspellen
button-rematch = Revanche
button-fire = Spuiten
button-fire-anyway = Toch spuiten
button-undo = Terug
button-type = Typen
button-hint = Hint
button-quit = Opgeven
button-new-garden = Nieuwe tuin
button-best-route = Beste route
button-obvious-route = Logische route
button-my-route = Mijn route
button-share = Delen
button-confirm = Bevestigen
button-keep-playing = Doorspelen
button-play = Spelen
button-play-today = Tuin van vandaag
button-yesterday = Gisteren
button-remind = Herinner me
button-end = Beëindigen
button-next = Volgende
button-easy-garden = Makkelijke tuin
button-try-again = Opnieuw
button-new-race = Nog een race
button-next-round = Volgende ronde
button-new-public-garden = Nieuwe tuin, openbaar
button-learn = Leren
button-race = Race
button-dice = Dobbelen
button-post-here = Dagtuin hier plaatsen
button-warm-up = Opwarmen
button-start-the-clock = Start de klok
button-play-unranked = Spelen buiten klassement
menu-take = Pak een fiche van…
menu-seat = { $seat }: { $name } ({ $chips ->
        [one] 1 fiche
       *[other] { $chips } fiches
    })
menu-rules = Regels: { $rules }
menu-knockout = knock-out: zonder fiches ben je af
menu-classic = klassiek: met een nieuw fiche doe je weer mee
menu-wild = joker: klassiek, en een W pakt fiches
menu-predict = Voorspel de winnaar…
menu-steer = Buig af { $arrows } bij…
menu-archive = Open een dag…
route-title = Typ de spiegels
route-label = Rij, kolom, dan / of \ (of f of b)

## LCR

lcr-lobby-title = **LCR** · { $rules } · lobby, { $seats } van 25 plaatsen
rules-knockout = knock-out
rules-classic = klassiek
rules-wild = joker
lcr-last-winner = Revanche! { $name } won het vorige spel.
lcr-rules-knockout = Knock-out: ieder { $chips ->
        [one] 1 fiche
       *[other] { $chips } fiches
    }. Ben je alles kwijt, dan ben je af; wie overblijft wint de pot.
lcr-rules-classic = Klassiek: ieder { $chips ->
        [one] 1 fiche
       *[other] { $chips } fiches
    }. Zonder fiches wacht je tot je er een krijgt; de laatste met fiches wint de pot.
lcr-rules-wild = Joker: ieder { $chips ->
        [one] 1 fiche
       *[other] { $chips } fiches
    }. Als klassiek, maar een W pakt een fiche van een ander, en drie pakken de pot.
lcr-dice-all = één dobbelsteen per fiche
lcr-faces = zijden `{ $faces }`
lcr-cheat = { $name } speelt vals met een verzwaarde dobbelsteen
lcr-seeded = met seed ({ $seed })
lcr-timer = { $seconds } s per beurt
lcr-try-classic = Een grote tafel! Met de klassieke regels is niemand na één worp al af.
lcr-lobby-alone = Druk op **Meedoen** om te spelen. { $host } kan ook nu al starten, tegen drie CPU's.
lcr-lobby-ready = Druk op **Meedoen** om te spelen. { $host } drukt op **Start** als iedereen er is.
lcr-closed = **LCR** · { $why } `/lcr start` opent een nieuwe tafel.

lcr-title = **LCR** · { $rules } · worp { $throws }
# These five stand inside a board: six characters at most, or four before a number.
lcr-out = af
lcr-pot = pot { $chips }
lcr-tag-host = host
lcr-tag-away = weg
lcr-tag-left = CPU
lcr-how = ⬅️ geeft een fiche naar links, ➡️ naar rechts, 💰 aan de pot. Bij ⚪ houd je het.
lcr-untold = { $throws ->
        [one] na 1 eerdere worp:
       *[other] na { $throws } eerdere worpen:
    }
lcr-rolled = { $name } gooide { $dice }: { $moves }.
lcr-rolled-out = { $name } gooide { $dice }: { $moves }. { $name } is af.
lcr-rolled-for = Een CPU gooide { $dice } voor { $name }: { $moves }.
lcr-rolled-for-out = Een CPU gooide { $dice } voor { $name }: { $moves }. { $name } is af.
lcr-to-left = { $chips ->
        [one] een fiche
       *[other] { $chips } fiches
    } linksom naar { $name }
lcr-to-right = { $chips ->
        [one] een fiche
       *[other] { $chips } fiches
    } rechtsom naar { $name }
lcr-to-pot = { $chips ->
        [one] een fiche
       *[other] { $chips } fiches
    } naar de pot
lcr-taken = { $chips ->
        [one] een fiche
       *[other] { $chips } fiches
    } gepakt van { $name }
lcr-pot-taken = { $chips ->
        [0] drie jokers, maar de pot is leeg
        [one] drie jokers pakken het ene fiche uit de pot
       *[other] drie jokers pakken de { $chips } fiches uit de pot
    }
lcr-kept = niets door te geven
lcr-wild-pending = een joker te besteden
lcr-to-roll = { $name } mag gooien{ $timer }.
lcr-to-pick = { $name } kiest van wie een fiche wordt gepakt{ $timer }.
lcr-to-continue = { $name } is aan de beurt: druk op **Verder**{ $timer }.
lcr-automatic = (automatisch { $when })
lcr-paused = Gepauzeerd: iedereen is weg. Druk op **Verder** om je plaats weer in te nemen.
lcr-waiting = { $others ->
        [0] { $name } wacht op de revanche.
       *[other] { $name } en nog { $others } wachten op de revanche.
    }
lcr-winner = ### 🏆 { $name } wint { $chips ->
        [one] 1 fiche
       *[other] { $chips } fiches
    }
lcr-place = { $place }e { $name }
lcr-called = 🔮 Voorspeld door { $names }.
lcr-called-at = { $name } bij { $chance }
lcr-tally = Gewonnen tot nu toe: { $tally }
lcr-lowest = de laagste kans van de winnaar was { $lowest }
lcr-reminder = { $name }, je bent aan de beurt, en de helft van je tijd is om.
lcr-reminder-late = { $name }, je tijd was om, dus de bot gooide voor je. Mis je ook de volgende beurt, dan sta je op afwezig.
lcr-rematch-call = { $names }: er is een plaats vrijgehouden.
lcr-predict = Wie gaat er winnen? Je mag één keer raden, en niemand ziet het, tenzij het klopt.
lcr-predicted = Je voorspelt { $name }. Als het klopt, staat het op het laatste bord.

odds-title = **LCR** · elke plaats, de (fiches), en de winkans vanaf hier
odds-title-lobby = **LCR** · de winkans van elke plaats (de plaatsen worden bij de start geschud)
odds-exact = Exact. Reken op nog { $throws } worpen.
odds-estimate = Geschat met een simulatie, op ±{ $margin } procentpunt. Reken op nog zo'n { $throws } worpen.

## Lapin Vorace

grade-easy = makkelijk
grade-medium = gemiddeld
grade-hard = moeilijk
grade-expert = expert
garden-title = **Lapin Vorace** · { $about }
garden-together = open voor iedereen
garden-goal = Maak het konijn `[R]` nat en verlaat de tuin rechtsonder. Een beeld kost zijn getal. Kruis je je straal, dan verlies je.
garden-two-rabbits = Er zijn twee konijnen, en de straal moet ze allebei raken.
garden-learn = Nieuw hier? Probeer `/lapin learn`.
garden-target = Kosten van beelden: **minstens { $best }**
garden-target-so-far = Kosten van beelden: nu { $damage }, **minstens { $best }**
garden-target-found = Kosten van beelden: **{ $best }** op de beste gevonden route
garden-crossing = ⚠️ De lijn kruist zichzelf bij `+`.
garden-strays = ⚠️ De straal mist de uitgang, en de spiegels zijn op.
garden-dry = De straal haalt de uitgang, maar het konijn blijft droog.
garden-will-cross = De straal kruist zichzelf bij `+`, en dan verlies je meteen.
garden-will-stray = De straal verlaat de tuin op rij { $row }, kolom { $column }, en niet rechtsonder.
garden-will-miss = De straal maakt het konijn niet nat.
garden-will-cost = De straal raakt beelden die { $damage } kosten, en levert { $worth } op.
garden-after-a-miss = Na een misser verdien je hooguit { $worth }.
garden-worth-score = een score van { $score }
garden-confirm-fire = **Toch spuiten?**
garden-confirm-quit = **Deze tuin opgeven?**
hint-from-the-right = 💡 De straal bereikt het konijn van rechts.
hint-from-below = 💡 De straal bereikt het konijn van onderen.
hint-first-rabbit = 💡 Raak eerst het konijn op rij { $row }, kolom { $column }.
hint-both-faces = 💡 Eén spiegel wordt aan beide kanten gebruikt.
hint-toll = 💡 De straal raakt { $count ->
        [one] beeld
       *[other] de beelden
    } { $values }.
hint-tangle = 💡 Een verleidelijke weg kruist zijn eigen water. Zoek een andere.
hint-one-short = 💡 De logische route kost een spiegel te veel. Stuur eens naar links of omhoog.
hint-undo = 👉 Druk op **Terug**: een spiegel wijkt af van de beste route.
hint-steer = 👉 Nu **{ $label }**, op rij { $row }, kolom { $column }.
hint-type = 👉 Druk op **Typen** en voeg `{ $typed }` toe.
hint-fire = 👉 Dit is de route. Druk op **Spuiten**.
trick-used-twice = De truc was om beide kanten van de spiegel op rij { $row }, kolom { $column } te gebruiken.
trick-far-first = De truc was om eerst het verste konijn te raken.
trick-far-first-and-twice = De truc was om eerst het verste konijn te raken, en beide kanten van de spiegel op rij { $row }, kolom { $column } te gebruiken.
trick-toll = De truc was om door { $count ->
        [one] beeld
       *[other] de beelden
    } { $values } te gaan.
trick-turns-back = De truc was om op rij { $row }, kolom { $column } van de uitgang weg te draaien.
obvious-one-more = De logische route vraagt bij `!` één spiegel meer dan je had.
obvious-crosses = De logische route kruist zichzelf bij `+`.
garden-mirrors = { $left ->
        [one] nog 1 spiegel
       *[other] nog { $left } spiegels
    }
garden-attempt = poging { $attempt }, hooguit { $worth }
garden-hits = { $damage ->
        [0] raakt geen beeld
       *[other] raakt beelden ter waarde van { $damage }
    }
garden-last-move = laatste zet van { $name }
garden-credits = Spiegels van { $names }.
garden-code = Tuin `{ $code }`
garden-won = ### 💦 Het konijn rent weg, na { $time }
garden-won-both = ### 💦 Beide konijnen rennen weg, in { $time }
garden-score = Je score is { $score }
garden-perfect = ### 🥕 Perfect, in { $time }
garden-won-at = Gewonnen bij poging { $attempt }.
garden-compare = Een perfecte route { $hits }, met { $mirrors ->
        [one] 1 spiegel
       *[other] { $mirrors } spiegels
    } tegen jouw { $yours }.
garden-compare-found = De beste gevonden route { $hits }, met { $mirrors ->
        [one] 1 spiegel
       *[other] { $mirrors } spiegels
    } tegen jouw { $yours }.
garden-spares = Die spaart { $count ->
        [one] beeld
       *[other] de beelden
    } { $values }.
garden-crossed = De straal kruiste zichzelf op rij { $row }, kolom { $column }.
garden-lost = Het spel is verloren: je **score is { $score }**.
garden-lost-run = Het spel is verloren.
garden-wrong-exit = De straal ging eruit bij rij { $row }, kolom { $column }, niet rechtsonder.
garden-missed-rabbit = De straal vond de uitgang, maar het konijn bleef droog.
garden-dry-rabbit = De straal mist het konijn op rij { $row }, kolom { $column }.
garden-try-again = `~` is het spoor. **Terug** zet je spiegels weer neer.
garden-quit = De tuinier gaf het op, en het konijn blijft.
garden-answer = De beste route staat hierboven.
garden-answer-found = De beste gevonden route staat hierboven.
steer-right = De straal gaat naar rechts door rij { $line }.
steer-left = De straal gaat naar links door rij { $line }.
steer-down = De straal gaat omlaag door kolom { $line }.
steer-up = De straal gaat omhoog door kolom { $line }.
describe-size = De tuin heeft { $rows } rijen en { $columns } kolommen. De straal komt binnen op rij 1, kolom 1, naar rechts. Hij moet het konijn nat maken en vertrekken vanaf rij { $rows }, kolom { $columns }.
describe-row = Rij { $row }: { $pieces }.
describe-rabbit = het konijn in kolom { $column }
describe-statue = beeld { $value } in kolom { $column }
describe-mirrors = Je spiegels: { $mirrors }.
describe-shot = Je laatste poging had deze spiegels: { $mirrors }.
describe-answer = De beste route heeft deze spiegels: { $mirrors }.
describe-slash = slash op rij { $row }, kolom { $column }
describe-backslash = backslash op rij { $row }, kolom { $column }
describe-letter = Letter { $letter } is rij { $row }, kolom { $column }.
lesson-title = **Lapin Vorace** · les { $number } van { $lessons }
lesson-turning = Buig de straal af bij een letter, zodat hij het konijn `[R]` nat maakt en rechtsonder vertrekt. Druk dan op **Spuiten**.
lesson-statues = Een beeld kost zijn getal, dus kies het goedkoopste als je er een moet raken.
lesson-going-back = De straal kan ook naar links en omhoog, dus ga om de beelden heen en kom terug.
lesson-crossing = Een straal die zijn eigen water kruist verliest meteen, dus benader dit konijn van onderen.
lesson-both-faces = Een spiegel werkt aan beide kanten, dus maak een lus door het konijn en kaats op de achterkant van je tweede.
lesson-two-rabbits = Bij twee konijnen moet de straal ze allebei raken, in welke volgorde ook, dus probeer eerst het verste.
lesson-too-costly = Zo wordt het konijn nat, maar de beelden tussen haakjes kosten { $damage }, en de beste route kost { $target }.
lesson-passed = 🥕 Dat is de perfecte route.
lesson-finished = 🥕 Meer hoef je niet te weten. Warm op met een makkelijke tuin, hier in het kanaal. De tuin van vandaag gaat op tijd, en je krijgt één kans.

daily-title = **Lapin Vorace** · dagtuin { $day } · { $grade }
daily-first = Je speelt de tuin van vandaag één keer, en de klok loopt. Nieuw hier? Warm eerst op: dat duurt twee minuten.
daily-over = De tuin van { $day } is voorbij, en vandaag is er een nieuwe.
daily-clock = één kans per dag, en de klok loopt
daily-next = volgende tuin { $when }
daily-place = vandaag { $place } van { $players } hier
daily-place-then = die dag { $place } van { $players } hier
daily-fastest = je snelste dagtuin op niveau { $grade }
daily-streak = 🔥 { $days ->
        [one] 1 dag
       *[other] { $days } dagen
    }
daily-milestone = 🎉 Je reeks staat op { $days } dagen.
rest-day-earned = 🛌 Vijf keer winst op rij levert een rustdag op: je reeks overleeft één dag zonder winst.
rest-day-spent = 🛌 Je rustdag is gebruikt, en je reeks blijft staan.
daily-overnight = begonnen voor middernacht: sluit { $when }
daily-confirm-quit = **De tuin van vandaag opgeven?** Er is geen tweede kans, en de dag telt als verloren.
share-result = { $points } in { $time }{ $undos ->
        [0] {""}
       *[other] , { $undos } keer terug
    }
share-to-copy = Je mag in dit kanaal niet schrijven, dus hier is je resultaat om te kopiëren:
share-day = dagtuin { $day }
share-attempts = { $attempts } pogingen
post-title = ### 🐇 Dagtuin · { $day } · { $grade }
post-intro = Stuur een waterstraal met spiegels. Eén kans per persoon, in zo'n twee minuten.
post-crowd = { $players } gespeeld · { $perfect } perfect
post-usual-time = meestal { $time }
post-champion = 👑 **{ $name }** won vorige week, met { $points }.
post-champion-by-time = 👑 **{ $name }** won vorige week, met { $points }, en was { $margin } sneller dan { $second }.
post-second = { $name } had er { $points }.
post-second-and-third = { $name } had er { $points }, en { $third } { $theirs }.
post-yesterday = Gisteren: { $podium }
post-streak = 🔥 reeks van deze server: { $days ->
        [one] 1 dag
       *[other] { $days } dagen
    }
reminder-on = 🔔 Herinnering aan. Het dagelijkse bericht hier pingt je, tenzij je al hebt gespeeld. Ze gaat uit na drie pings zonder spel, of als je nog eens drukt.
reminder-off = 🔕 Herinnering uit. Druk nog eens om ze weer aan te zetten.
archive-title = **Lapin Vorace** · jouw dagtuinen
archive-lost = verloren
archive-unfinished = niet af
archive-legend = Een voorbije dag kun je nog spelen, buiten het klassement (`*`).
archive-finders = { $players ->
        [0] Niemand hier heeft hem gespeeld.
       *[other] Hier gevonden door { $found } van de { $players }.
    }
scoreboard-lost = verloren (het konijn bleef)
race-title = **Lapin Vorace** · race · { $grade }
race-open = Druk op **Spelen** voor je eigen bord van dezelfde tuin. De meeste punten winnen, daarna de snelste tijd. De race sluit { $when }.
race-last-call = ⏳ Iedereen is klaar. De race sluit { $when }, tenzij nog iemand op **Spelen** drukt.
race-closes = de race sluit { $when }
race-confirm-end = { $playing ->
        [0] **De race nu beëindigen?** Niemand is aan het spelen.
       *[other] **De race beëindigen?** Niemand kan nog instappen, en wie nog speelt krijgt een laatste minuut.
    }
race-ending = ⏳ De race is dicht voor nieuwkomers, en eindigt { $when }.
race-ended = De race is voorbij.
race-winner = ### 🏁 { $name } wint
race-winner-forgotten = ### 🏁 De winnaar heeft sindsdien gevraagd vergeten te worden
race-no-winner = De tijd is om, en het konijn zit er nog.
scoreboard-finished = { $players } spelers zijn klaar.
race-playing = Nog bezig: { $names }
race-unfinished = Te laat: { $names }
race-awaited = Wachten op { $names }
match-title = **Lapin Vorace** · ronde { $round } van { $rounds } · { $grade }
match-next = Wie meedeed, kan de volgende ronde starten. Anders eindigt de wedstrijd { $when }.
match-winner = ### 🏁 { $name } wint de wedstrijd
match-tie = Bij gelijke stand telt de tijd.
match-confirm-end = **De wedstrijd beëindigen?** Er komen geen rondes meer, en wie nog speelt, krijgt een laatste minuut.
duel-title = **Lapin Vorace** · duel · { $grade }
duel-open = { $challenger } daagt { $opponent } uit. Het duel sluit { $when }.
duel-closes = het duel sluit { $when }
duel-played = { $name } heeft gespeeld.
duel-called-off = Het duel is afgeblazen.
duel-unplayed = Het duel heeft geen winnaar, want één kant heeft niet gespeeld.
duel-confirm-end = **Het duel afblazen?** Het telt dan voor niemand.

## Records

stats-title = De resultaten van **{ $name }** hier
stats-lcr = **LCR**: { $games ->
        [one] 1 spel
       *[other] { $games } spellen
    }, { $won } gewonnen ({ $ranked } in het klassement); verwacht op puur geluk: { $chance }
stats-lapin = **Tuinen**: { $games } gespeeld, { $won } gewonnen, { $perfect } perfect
stats-daily = **Dagtuinen**: { $games } gespeeld, { $won } gewonnen, { $perfect } perfect
stats-races = **Races**: { $games } gespeeld, { $won } gewonnen
stats-streak = **Reeks**: nu { $current }, record { $best }
stats-times = Een perfecte dagtuin: record { $best }, meestal { $usual }
stats-rest-day = 🛌 een rustdag achter de hand
stats-nothing = Hier is nog geen spel uitgespeeld. `/lapin daily` of `/lcr start` begint er een.
period-today = vandaag
period-week = deze week
period-last-week = vorige week
period-all = aller tijden
leaders-lcr = **Klassement LCR** · { $period }
leaders-lcr-legend = Winst die meetelt: twee of meer mensen, minstens 3 fiches en eerlijke dobbelstenen.
leaders-lcr-empty = Nog geen winst die meetelt. Zoek een medespeler en gebruik `/lcr start`.
leaders-wins = { $wins }× winst
leaders-points = { $points } pt
leaders-lapin = **Klassement Lapin Vorace** · { $period }
leaders-lapin-legend = Punten voor perfecte tuinen: makkelijk 1, gemiddeld 2, moeilijk 3, expert 4.
leaders-lapin-empty = Nog geen perfecte tuin. `/lapin new` maakt er een.
leaders-daily = **Klassement dagtuin** · { $period }
leaders-daily-legend = Elke dag is tot 100 punten waard. Daarna telt de tijd.
leaders-daily-empty = Nog niemand heeft een dagtuin uitgespeeld. Probeer `/lapin daily`.
forget-question = Dit wist je resultaten, reeksen, tuinen en herinneringen in elke server, en geeft je LCR-plaatsen aan CPU's. Het is niet terug te draaien. Heb je de tuin van vandaag of een open race gespeeld, dan onthoudt de bot alleen dat, tot die voorbij is.
forget-done = Klaar. De bot bewaart niets meer over je, behalve of je de tuin van vandaag of een open race speelde, tot die voorbij is.
admin-settings =
    {""}**Dagelijks bericht**: { $daily }
    {""}**Taal van de borden**: { $language }
    {""}**LCR-regels**: { $rules }
admin-daily-off = uit. `/admin setup daily: True` zet het aan in dit kanaal.
admin-daily-on = in { $channel } om { $hour }:00 ({ $zone }).
admin-next = Het volgende verschijnt { $when }.
admin-next-try = Daarna probeert `/admin setup daily: True` het opnieuw, zoals de bot zelf { $when } doet.
admin-resting = Het rust tot iemand hier een dagtuin speelt.
admin-last-posted = Dat van { $day } is geplaatst.
admin-last-pending = Discord heeft dat van { $day } niet bevestigd.
admin-last-missing = ⚠️ Dat van { $day } staat er niet. { $cure }
cure-permission = Geef de bot **{ $permission }** in de instellingen van dat kanaal.
cure-not-in-server = Deze server heeft alleen zijn opdrachten. Nodig de bot zelf uit, met de link van wie hem beheert.
cure-not-in-thread = Hij zit niet in deze privéthread: vermeld hem hier om hem toe te voegen.
cure-locked = De thread is vergrendeld: ontgrendel hem, of kies een ander kanaal.
cure-blocked = AutoMod hield het tegen. Een moderator ziet in de AutoMod-instellingen van de server welke regel dat deed.
cure-deleted = Het is verwijderd. `/admin setup daily: True` haalt dat van vandaag terug.
cure-other = Discord stond het niet toe. Probeer het nog eens, of vraag wie de bot beheert het logboek te lezen.
permission-view = Kanaal bekijken
permission-send = Berichten verzenden
permission-send-in-threads = Berichten verzenden in threads
admin-at-once = meteen
admin-any-language = die van wie het spel start
admin-unrank-question = Dit wist alle resultaten van **{ $name }** in deze server. Het is niet terug te draaien.
admin-unrank-done = Klaar. De resultaten hier zijn gewist.

## Help. {""} lets a line begin with an asterisk.

help-lcr =
    {""}**LCR**: houd als laatste fiches over, en de pot is van jou.
    Gooi één dobbelsteen per fiche, hooguit drie. L ⬅️ geeft een fiche naar links, R ➡️ naar rechts, C 💰 aan de pot. Bij een stip ⚪ houd je het.
    { $picture }
    {""}**knock-out**: zonder fiches ben je af. **klassiek**: met een nieuw fiche doe je weer mee. **joker**: een W 🃏 pakt een fiche van een ander, en drie pakken de pot.
    Is je tijd om, dan gooit de bot voor je. Af, of kijk je alleen? Dan kun je de winnaar **Voorspellen**.

    { $start } opent een tafel, en met { $join } schuif je aan. Speel met de knoppen of { $roll }. { $show } haalt het bord omlaag, en { $stop } beëindigt het spel.
help-lcr-picture =
    Ben gooit L C .
    Ada ooo   ->  oooo
    Ben ooo   ->  o
    pot       ->  o
help-lapin =
    {""}**Lapin Vorace**: de straal komt linksboven binnen. Buig hem af met spiegels, zodat hij het konijn `[R]` nat maakt en rechtsonder vertrekt. { $learn } leert het je in twee minuten.
    { $picture }
    Bij de letters kan de volgende spiegel komen: hier win je met `a →` en dan **Spuiten**. Je kunt ook `3 2 \` (rij, kolom, spiegel) typen met { $mirror }.
    Een beeld kost zijn getal, en een misser kost een poging. Een spiegel heeft twee kanten. Een straal die zichzelf kruist verliest meteen.

    { $new } maakt een tuin. { $daily } is één kans per dag voor punten, en { $race } laat het hele kanaal racen.
welcome = Stuur een waterstraal naar een konijn: elke dag een nieuwe puzzel. Of dobbel met het hele kanaal.
help-more = Kies een spel in { $help } voor de regels. { $stats } en { $leaderboard } tonen de resultaten.
help-describe = Met een schermlezer geeft { $describe } elke tuin of les in woorden.
help-data = De bot bewaart je Discord-ID, weergavenaam, spellen en resultaten, en leest geen berichten. { $forget } wist alles.

## Refusals

refuse-game-gone = Dat spel bestaat niet meer. Begin een nieuw met `/lcr start` of `/lapin new`.
refuse-game-over = Dat spel is voorbij. Begin een nieuw met `/lcr start` of `/lapin new`.
refuse-clash = `{ $one }` en `{ $other }` gaan niet samen. Laat er een weg.
refuse-range = `{ $option }` moet van { $least } tot en met { $most } zijn.
refuse-too-fast = Dat zijn veel verzoeken tegelijk. Probeer het { $when } nog eens.
refuse-busy = De bot heeft het erg druk, dus er is niets veranderd. Probeer het over een paar seconden nog eens.
refuse-too-many-games = De bot heeft al zo veel spellen als hij aankan. Probeer het over een paar minuten nog eens.
refuse-servers-only = Klassementen en andermans resultaten horen bij een server, dus vraag het daar. Je eigen `/stats` werken hier wel.
refuse-may-not-write = Je mag in dit kanaal niet schrijven, dus de bot plaatst hier niets voor je. Speel in een ander kanaal, of in een DM met de bot.
refuse-unknown-command = De bot kent die opdracht of waarde niet. Herlaad Discord en kies opnieuw uit de lijst.
refuse-option = De bot kan een van die opties niet lezen ({ $reason }). Herlaad Discord en kies de opdracht opnieuw uit de lijst.
refuse-no-lcr = Er is geen LCR-spel in dit kanaal. `/lcr start` opent er een.
refuse-lcr-here = Dit kanaal heeft al een LCR-spel. Met `/lcr join` doe je mee en `/lcr show` haalt het omlaag; als niemand zet, kun je het { $when } vervangen.
refuse-not-seated = Je zit niet aan deze tafel. Met **Meedoen** krijg je een plaats, in de revanche als dit spel al bezig is.
refuse-already-seated = Je zit al aan deze tafel.
refuse-already-waiting = Je staat al op de lijst voor de revanche. `/lcr leave` haalt je eraf.
refuse-table-full = De tafel zit vol met 25 plaatsen. Haal een CPU weg, of begin een spel in een ander kanaal.
refuse-too-few = LCR heeft minstens twee spelers nodig. Wacht op iemand, of druk op **CPU erbij**.
refuse-no-cpu = Er is geen CPU om weg te halen.
refuse-host-only = Voorlopig kan alleen de host dat. Iedereen aan tafel kan het { $when }.
refuse-not-started = Het spel is nog niet begonnen. De host drukt op **Start**.
refuse-not-your-turn = Je bent niet aan de beurt: { $name } mag gooien.
refuse-pick-pending = { $name } moet eerst op het bord kiezen wie een fiche afstaat.
refuse-nothing-to-take = Die plaats heeft geen fiche om te pakken. Kies een andere.
refuse-knocked-out = Je bent af, maar houdt je plaats voor de revanche. Intussen kun je de winnaar **Voorspellen**, of op **Verder** drukken bij de beurt van een CPU.
refuse-still-in = Je doet nog mee. Voorspellen is voor toeschouwers en voor wie af is.
refuse-already-predicted = Je hebt voor dit spel al voorspeld.
refuse-too-many-predictions = Dit spel zit vol met voorspellingen. Probeer het volgende.
refuse-not-a-candidate = Die plaats is af. Druk nog eens op **Voorspellen** en kies een andere.
refuse-may-not-stop = Alleen de host of een moderator kan dit spel stoppen. Als niemand zet, kan iedereen het { $when }.
refuse-timer = `timer` is 5 tot 600 seconden, of 0 voor geen.
refuse-face = Zijde { $place } van `faces` is { $piece }. Gebruik L, C, R en punten, zoals in `LCR...`.
refuse-face-count = Een dobbelsteen heeft 2 tot 20 zijden, en `faces` geeft er { $count }. Probeer `LCR...`.
refuse-no-center = `faces` heeft een C nodig, anders verdwijnt er nooit een fiche. Probeer `LCR...`.
refuse-no-garden = Je hebt geen tuin in dit kanaal. `/lapin new` maakt er een.
refuse-garden-here = Je hebt hier al een tuin. `/lapin show` haalt hem omlaag, en `/lapin quit` beëindigt hem.
refuse-shared-garden-here = Dit kanaal heeft al een tuin voor iedereen. Doe mee, of laat `together` weg; als niemand zet, kun je hem { $when } vervangen.
refuse-not-your-garden = Dit is de tuin van { $name }. `/lapin new` maakt er een voor jou.
refuse-may-not-quit = Alleen { $name } of een moderator kan deze tuin opgeven. `/lapin new` maakt er een voor jou.
refuse-outside = Rij { $row }, kolom { $column } ligt buiten de tuin. De rijen gaan van 1 tot en met { $rows }, en de kolommen van 1 tot en met { $columns }.
refuse-on-rabbit = Op rij { $row }, kolom { $column } zit het konijn. Kies een leeg vak.
refuse-on-statue = Op rij { $row }, kolom { $column } staat beeld { $value }. Kies een leeg vak.
refuse-no-mirrors-left = Niet genoeg spiegels: deze tuin heeft er { $mirrors }. Haal er eerst een weg.
refuse-too-long = Dat zijn meer dan 1.000 tekens. Stuur iets korters.
refuse-unreadable = Kan { $piece } niet lezen. Schrijf de rij, de kolom en dan de spiegel: `1 2 \` of `1 2 \, 6 2 /`.
refuse-unclear = Het is niet duidelijk wat { $piece } betekent. Schrijf de rij, de kolom en dan de spiegel: `1 2 \` of `1 2 \, 6 2 /`.
refuse-letter = Letters zijn voor de knoppen. `{ $letter }` is rij { $row }, kolom { $column }, dus typ `{ $row } { $column } \` of `{ $row } { $column } /`.
refuse-letter-unknown = Letters zijn voor de knoppen. Typ de rij, de kolom en dan de spiegel, zoals `1 2 \`.
refuse-both-slants = Rij { $row }, kolom { $column } heeft zowel `/` als `\`. Houd er één, zoals in `1 2 \`.
refuse-nothing-typed = Zeg waar: de rij, de kolom en dan de spiegel, zoals `1 2 \`.
refuse-overtaken = Iemand deed een zet terwijl je typte, en jouw opstelling zou die wissen. Bekijk het bord en druk dan op **Typen**: je tekst staat er nog.
refuse-no-mirror-at = Er staat geen spiegel op rij { $row }, kolom { $column }. Geef eerst de rij, zoals in `1 2`.
refuse-no-mirror-placed = Zet eerst een spiegel neer, met een pijl of met `/lapin mirror 1 2 \`.
refuse-nothing-to-undo = Er is niets om terug te draaien.
refuse-no-challenge-hints = De dagtuin en races hebben geen hints. Oefen met `/lapin new`.
refuse-code = Dat is geen tuincode: { $reason }. Een code ziet eruit als `6x5-dbcccebccdbbee`.
code-not-found = er horen een maat, een streepje en letters in
code-several = het zijn er meer dan één
code-size = rijen en kolommen gaan van 3 tot 16
code-length = na het streepje horen { $expected } letters, en het zijn er { $found }
code-outside = { $piece } ligt buiten de tuin
code-shared = { $piece } zet twee dingen op één vak
refuse-unwinnable = Die tuin is niet te winnen: geen route maakt het konijn nat en vindt de uitgang. Controleer de code, of laat hem weg voor een nieuwe tuin.
refuse-unsolved = Voor die tuin is binnen de tijd geen winnende route gevonden. Probeer een andere code, of laat hem weg voor een nieuwe tuin.
refuse-not-dealt = Binnen de tijd is geen tuin gevonden die goed genoeg is voor dat niveau. Vraag het nog eens.
refuse-still-playing = Maak eerst deze tuin af.
refuse-already-shared = Je hebt dit resultaat hier al gedeeld. Morgen is er een nieuwe tuin.
refuse-challenge-open = Dat is de tuin van vandaag, of er wordt in geracet. De code werkt zodra dat voorbij is.
refuse-played-today = Je hebt je kans van vandaag gehad. De volgende tuin komt { $when }.
refuse-race-here = Dit kanaal heeft al een race: druk daar op **Spelen**. Hij sluit { $when }.
refuse-race-full = Deze race zit vol, met 100 spelers. Begin er een in een ander kanaal met `/lapin race`.
refuse-race-ending = Deze race is dicht voor nieuwkomers. Hij eindigt { $when }, en dan start **Nog een race** een nieuwe.
refuse-raced-already = Je hebt je kans in deze race gehad. Doe mee met de volgende.
refuse-may-not-end = Alleen wie de race startte, of een moderator, kan hem beëindigen.
refuse-not-a-racer = Alleen wie in deze wedstrijd meedeed, kan de volgende ronde starten. Daarna kun jij ook op **Spelen** drukken.
refuse-not-your-duel = Dit duel is tussen twee anderen. Met `/lapin duel` begin je er zelf een.
refuse-duel-in-dm = Een duel wordt voor twee mensen geplaatst, dus begin het in een server die jullie delen.
refuse-duel-self = Je kunt jezelf niet uitdagen. Kies iemand anders, of probeer `/lapin new`.
refuse-duel-bot = Een bot kan geen duel spelen. Kies een persoon.
refuse-duel-open = Jullie hebben al een duel open. Het sluit { $when }.
refuse-too-many-duels = Je bent { $most } duels begonnen die nog open zijn. Speel er een uit, of druk daar op **Beëindigen**.
refuse-duel-under-way = Beide kanten zijn begonnen, dus dit duel wordt uitgespeeld.
refuse-answer-sealed = Pogingen in die tuin tellen nog mee. De oplossing komt { $when } vrij.
refuse-no-daily-that-day = Die dag was er geen tuin, want de bot draaide niet. `/lapin daily` opent die van vandaag.
refuse-too-many-reminders = Deze server heeft al { $most } herinneringen, en dat is het maximum. Zet liever de meldingen van dit kanaal aan.
refuse-cannot-post = De bot kan hier niets plaatsen, dus er is niets veranderd. { $cure }
refuse-admins-only = Daarvoor heb je in een server de machtiging Server beheren nodig.

## The terminal

terminal-welcome = Welkom bij mijn geweldige spel
terminal-statues = Hoeveel beelden zal ik neerzetten?
terminal-mirrors = Hoeveel spiegels wil je?
terminal-good-luck =
    Succes met het verjagen van het konijn, je hebt { $mirrors } spiegels voor dit spel.
    En dit is je tuin van vandaag:
terminal-menu =
    Wat wil je doen?
    1: het water aanzetten
    2: een spiegel toevoegen
    3: het spel verlaten
terminal-row = In welke rij wil je een spiegel toevoegen?
terminal-column = In welke kolom wil je een spiegel toevoegen?
terminal-slant = Welke spiegel wil je toevoegen? / of \?
terminal-won = Gefeliciteerd, je score is { $score }
terminal-lost = { $mishap } Je verliest, je score is { $score }
terminal-try-again = { $mishap } Probeer het opnieuw, met al je spiegels weer in de hand.
terminal-no-mirrors-left = Je hebt geen spiegels meer. Vervang er een die al staat, of zet het water aan.
terminal-not-a-mirror = Antwoord met / of \.
terminal-range = Antwoord met een getal van { $least } tot en met { $most }.
terminal-goodbye = Tot ziens.
terminal-name = Naam van speler { $number } (Enter als dat iedereen is):
terminal-cpus = Hoeveel CPU's?
terminal-enter = { $name } mag gooien. Druk op Enter om verder te gaan.
terminal-take = Van welke plaats pak je een fiche?
terminal-not-an-opponent = Antwoord met een van de plaatsnummers hierboven.
terminal-winner = { $name } wint en krijgt { $chips ->
        [one] 1 fiche
       *[other] { $chips } fiches
    }, na { $throws ->
        [one] 1 worp
       *[other] { $throws } worpen
    }.

## Slash commands: 100 characters at most. A choice begins with its English word.

command-lcr = LCR, een dobbelspel voor het kanaal
command-lcr-start = Open een tafel, met jou als host
command-lcr-start-cpus = Hoeveel CPU's er meedoen
command-lcr-start-chips = Fiches per speler bij de start; onder de 3 telt het niet mee
command-lcr-start-rules = Met welke regels je speelt
command-lcr-start-dice = Hoeveel dobbelstenen je per beurt gooit
command-lcr-start-faces = Ieders dobbelsteen: 2 tot 20 van L, C, R en punten, zoals LCR... (telt niet mee)
command-lcr-start-cheat = De host gooit met een verzwaarde dobbelsteen, en iedereen weet het (telt niet mee)
command-lcr-start-timer = Seconden per beurt: 5 tot 600, of 0 voor geen limiet
command-lcr-start-seed = Dezelfde seed en spelers geven hetzelfde spel (telt niet mee)
command-lcr-join = Schuif aan, neem je plaats terug, of wacht op de revanche
command-lcr-leave = Verlaat de tafel; midden in het spel neemt een CPU het over
command-lcr-roll = Gooi in je beurt, ga verder bij die van een CPU, of start het spel
command-lcr-show = Plaats het bord opnieuw onderaan het kanaal
command-lcr-odds = Ieders winkans vanaf hier
command-lcr-stop = Beëindig het spel zonder uitslag
command-lapin = Lapin Vorace, een puzzel met spiegels, een waterstraal en een konijn
command-lapin-new = Maak een tuin
command-lapin-new-statues = Hoeveel beelden, en dus hoeveel rijen (telt niet mee)
command-lapin-new-mirrors = Hoeveel spiegels, en dus hoeveel kolommen (telt niet mee)
command-lapin-new-difficulty = Een vaste maat en moeilijkheid; standaard makkelijk
command-lapin-new-garden = De code van een tuin, zoals 6x5-dbcccebccdbbee (telt niet mee)
command-lapin-new-together = Laat iedereen in het kanaal zetten doen (telt niet mee)
command-lapin-mirror = Zet een of meer spiegels neer
command-lapin-mirror-at = Rij, kolom, dan / of \ (of f of b). Bijvoorbeeld: 1 2 \, 6 2 b
command-lapin-remove = Haal een spiegel weg
command-lapin-remove-at = Rij en kolom. Bijvoorbeeld: 1 2
command-lapin-fire = Zet het water aan
command-lapin-undo = Ga één zet terug
command-lapin-hint = Een aanwijzing, en daarna steeds de volgende knop (telt niet mee)
command-lapin-show = Plaats je tuin opnieuw onderaan het kanaal
command-lapin-quit = Geef op, en bekijk de beste route
command-lapin-describe = Je tuin in woorden, voor schermlezers
command-lapin-daily = Speel de tuin van vandaag, voor iedereen dezelfde
command-lapin-daily-days_ago = Een eerdere dag, tot 30 dagen terug (telt niet mee)
command-lapin-race = Race met het kanaal door één tuin
command-lapin-race-difficulty = De moeilijkheid; standaard gemiddeld
command-lapin-race-minutes = Hoe lang de race open is; standaard tot iedereen klaar is, of 5 minuten
command-lapin-race-rounds = Hoeveel tuinen, hooguit 7; meer dan één maakt een wedstrijd
command-lapin-duel = Daag iemand uit voor een tuin, te spelen binnen een dag
command-lapin-duel-opponent = Wie je uitdaagt
command-lapin-duel-difficulty = Hoe moeilijk; standaard gemiddeld
command-lapin-learn = Leer het spel in zes piepkleine tuinen
command-lapin-learn-lesson = De eerste les, van 1 tot en met 6
command-lapin-archive = Hoe je laatste 25 dagtuinen gingen, met een menu om er een te openen
command-stats = De resultaten van een speler in deze server
command-stats-player = Van wie; standaard die van jou
command-leaderboard = De beste spelers van deze server
command-leaderboard-game = Welk spel; standaard de dagtuin
command-leaderboard-period = Over welke periode; standaard deze week
command-help = Hoe je speelt, en wat de bot bewaart
command-help-game = Welk spel je uitgelegd wilt hebben
command-forget = Wis alles wat de bot over je bewaart
command-admin = De instellingen van deze server
command-admin-setup = Wijzig de instellingen, of bekijk ze zonder optie
command-admin-setup-daily = Plaats elke dag de dagtuin in dit kanaal
command-admin-setup-hour = Het uur van dat bericht, in de tijdzone van de bot; eerst 9
command-admin-setup-language = De taal van openbare borden
command-admin-setup-rules = De LCR-regels als /lcr start er geen noemt
command-admin-unrank = Wis de resultaten van een lid in deze server
command-admin-unrank-player = Wiens resultaten
choice-knockout = knockout: zonder fiches ben je af
choice-classic = classic: klassiek, met een nieuw fiche doe je weer mee
choice-wild = wild: joker, klassiek en een W pakt fiches
choice-three = three: één per fiche, hooguit drie
choice-all-dice = all: één voor elk fiche
choice-easy = easy: makkelijk, 6 bij 5, een paar bochten
choice-medium = medium: gemiddeld, 7 bij 7, en de logische route faalt
choice-hard = hard: moeilijk, 9 bij 8, met twee konijnen
choice-expert = expert: 9 bij 8, met twee konijnen en elke truc
choice-lcr = lcr: het dobbelspel
choice-lapin = lapin: de tuinpuzzel
choice-daily = daily: de dagtuin
choice-today = today: vandaag
choice-week = week: sinds maandag
choice-all-time = all: aller tijden
choice-last-week = last week: vorige week, maandag tot en met zondag
choice-language-auto = auto: die van wie het spel start
