# Polish. Model-written: docs/development.md says how to correct it.

## Both games

ranked = rankingowa
unranked = poza rankingiem
language-name = Polski
decimal-mark = {","}
percent = { $number }%
points = { $points ->
        [one] 1 punkt
        [few] { $points } punkty
       *[other] { $points } punktów
    }
ordinal = { $number }.
list-comma = {", "}
clause-comma = {", "}
sentence-gap = {" "}
date = { $day }.{ $month }.{ $year }
list-and = { $others } i { $last }
list-more = jeszcze { $more }
board-moved = Ta plansza jest teraz niżej.
closed-stopped = Gra została przerwana.
closed-deserted = Wszyscy wyszli.
closed-replaced = Gra stała w miejscu i została zastąpiona.
closed-idle = Gra została zamknięta po dniu bez ruchu.
closed-time-up = Czas minął.
sorry-not-saved = Bot nie ma teraz dostępu do zapisanych gier, więc nic się nie zmieniło. Spróbuj za chwilę.
sorry-unsure = Bot stracił łączność z zapisanymi grami i nie wie, czy to się liczyło. Za chwilę pokaże to `/lcr show` lub `/lapin show`.
sorry-damaged = Zapisane gry tego kanału są uszkodzone. Spróbuj na innym kanale i daj znać osobie, która prowadzi bota.
sorry-upgrading = Bot jest właśnie aktualizowany, więc nic się nie zmieniło. Spróbuj za kilka minut.
sorry-broken = Coś poszło nie tak po stronie bota. Spróbuj ponownie; `/lcr show` lub `/lapin show` przywróci twoją planszę.
board-not-posted = Twój ruch się liczy, ale Discord nie pokazał planszy. `/lcr show` lub `/lapin show` wyśle ją ponownie.
board-below = Gotowe.
sorry-slow = Otwieranie trwało za długo. Naciśnij jeszcze raz.

## Buttons and menus.

button-join = Dołącz
button-leave = Wyjdź
button-add-cpu = Dodaj CPU
button-remove-cpu = Usuń CPU
button-start = Start
button-start-with-cpus = Start z CPU
button-cancel = Anuluj
button-roll = Rzuć
button-continue = Dalej
button-skip = Pomiń CPU
button-odds = Szanse
button-predict = Typuj
button-rematch = Rewanż
button-fire = Polej
button-fire-anyway = Polej mimo to
button-undo = Cofnij
button-type = Wpisz
button-hint = Podpowiedź
button-quit = Poddaj się
button-new-garden = Nowy ogród
button-best-route = Najlepsza trasa
button-obvious-route = Oczywista trasa
button-my-route = Moja trasa
button-share = Udostępnij
button-confirm = Potwierdź
button-keep-playing = Graj dalej
button-play = Graj
button-play-today = Dzisiejszy ogród
button-yesterday = Wczoraj
button-remind = Przypomnij mi
button-end = Zakończ
button-next = Następna
button-easy-garden = Łatwy ogród
button-try-again = Jeszcze raz
button-new-race = Nowy wyścig
button-next-round = Następna runda
button-new-public-garden = Nowy ogród, publicznie
button-learn = Nauka
button-race = Wyścig
button-dice = Kości
button-post-here = Publikuj tu ogród dnia
button-warm-up = Rozgrzewka
button-start-the-clock = Włącz zegar
button-play-unranked = Graj poza rankingiem
menu-take = Zabierz żeton od…
menu-seat = { $seat }: { $name } ({ $chips ->
        [one] 1 żeton
        [few] { $chips } żetony
       *[other] { $chips } żetonów
    })
menu-rules = Zasady: { $rules }
menu-knockout = nokaut: bez żetonów odpadasz
menu-classic = klasyczne: wracasz, gdy dostaniesz żeton
menu-wild = z jokerem: klasyczne, a W zabiera żetony
menu-predict = Wytypuj zwycięzcę…
menu-steer = Skręć { $arrows } w polu…
menu-archive = Otwórz dzień…
route-title = Wpisz lustra
route-label = Wiersz, kolumna, potem / lub \ (f lub b)

## LCR

lcr-lobby-title = **LCR** · { $rules } · poczekalnia, { $seats } z 25 miejsc
rules-knockout = nokaut
rules-classic = klasyczne
rules-wild = z jokerem
lcr-last-winner = Rewanż! Poprzednią grę wygrywa { $name }.
lcr-rules-knockout = Nokaut: każdy ma { $chips ->
        [one] 1 żeton
        [few] { $chips } żetony
       *[other] { $chips } żetonów
    }. Kto straci wszystkie, odpada; ostatni w grze bierze pulę.
lcr-rules-classic = Klasyczne: każdy ma { $chips ->
        [one] 1 żeton
        [few] { $chips } żetony
       *[other] { $chips } żetonów
    }. Bez żetonów czekasz, aż jakiś dostaniesz; ostatni z żetonami bierze pulę.
lcr-rules-wild = Z jokerem: każdy ma { $chips ->
        [one] 1 żeton
        [few] { $chips } żetony
       *[other] { $chips } żetonów
    }. Jak w klasycznych, ale W zabiera żeton rywalowi, a trzy biorą pulę.
lcr-dice-all = jedna kość na każdy żeton
lcr-faces = ścianki `{ $faces }`
lcr-cheat = { $name } oszukuje obciążoną kością
lcr-seeded = z ziarnem ({ $seed })
lcr-timer = { $seconds } s na turę
lcr-try-classic = Duży stół! Przy zasadach klasycznych nikt nie odpada po jednym rzucie.
lcr-lobby-alone = Naciśnij **Dołącz**, aby zagrać. { $host } może też zacząć od razu, przeciw trzem CPU.
lcr-lobby-ready = Naciśnij **Dołącz**, aby zagrać. { $host } naciśnie **Start**, gdy będą już wszyscy.
lcr-closed = **LCR** · { $why } `/lcr start` otwiera nowy stół.

lcr-title = **LCR** · { $rules } · rzut { $throws }
# These five stand inside a board: six characters at most, or four before a number.
lcr-out = odpada
lcr-pot = pula { $chips }
lcr-tag-host = gosp.
lcr-tag-away = afk
lcr-tag-left = CPU
lcr-how = ⬅️ oddaje żeton w lewo, ➡️ w prawo, 💰 do puli. Przy ⚪ żeton zostaje.
lcr-untold = { $throws ->
        [one] po 1 wcześniejszym rzucie:
        [few] po { $throws } wcześniejszych rzutach:
       *[other] po { $throws } wcześniejszych rzutach:
    }
lcr-rolled = { $name } rzuca { $dice }: { $moves }.
lcr-rolled-out = { $name } rzuca { $dice }: { $moves }. { $name } odpada.
lcr-rolled-for = CPU rzuca { $dice } (zastępstwo: { $name }): { $moves }.
lcr-rolled-for-out = CPU rzuca { $dice } (zastępstwo: { $name }): { $moves }. { $name } odpada.
lcr-to-left = (w lewo) { $name } dostaje { $chips ->
        [one] żeton
        [few] { $chips } żetony
       *[other] { $chips } żetonów
    }
lcr-to-right = (w prawo) { $name } dostaje { $chips ->
        [one] żeton
        [few] { $chips } żetony
       *[other] { $chips } żetonów
    }
lcr-to-pot = { $chips ->
        [one] żeton
        [few] { $chips } żetony
       *[other] { $chips } żetonów
    } do puli
lcr-taken = { $name } traci { $chips ->
        [one] żeton
        [few] { $chips } żetony
       *[other] { $chips } żetonów
    }
lcr-pot-taken = { $chips ->
        [0] trzy jokery, ale pula jest pusta
        [one] trzy jokery biorą jedyny żeton z puli
        [few] trzy jokery biorą { $chips } żetony z puli
       *[other] trzy jokery biorą { $chips } żetonów z puli
    }
lcr-kept = nic do oddania
lcr-wild-pending = joker do użycia
lcr-to-roll = Rzuca { $name }{ $timer }.
lcr-to-pick = { $name } wybiera, komu zabrać żeton{ $timer }.
lcr-to-continue = Teraz { $name }: naciśnij **Dalej**{ $timer }.
lcr-automatic = (automatycznie { $when })
lcr-paused = Pauza: nikogo nie ma. Naciśnij **Dalej**, aby wrócić na swoje miejsce.
lcr-waiting = { $others ->
        [0] { $name } czeka na rewanż.
       *[other] Na rewanż czekają: { $name } i jeszcze { $others }.
    }
lcr-winner = ### 🏆 { $name } wygrywa { $chips ->
        [one] 1 żeton
        [few] { $chips } żetony
       *[other] { $chips } żetonów
    }
lcr-place = miejsce { $place }: { $name }
lcr-called = 🔮 Trafne typy: { $names }.
lcr-called-at = { $name } przy { $chance }
lcr-tally = Dotychczasowe wygrane: { $tally }
lcr-lowest = najniższa szansa zwycięzcy wynosiła { $lowest }
lcr-reminder = { $name }, twoja kolej, a połowa czasu już minęła.
lcr-reminder-late = { $name }, czas minął, więc bot rzucił za ciebie. Jeśli opuścisz też następną turę, uzna, że cię nie ma.
lcr-rematch-call = { $names }: miejsce przy stole czeka.
lcr-predict = Kto wygra? Masz jeden typ i nikt go nie zobaczy, chyba że trafisz.
lcr-predicted = Twój typ: { $name }. Jeśli trafisz, powie o tym ostatnia plansza.

odds-title = **LCR** · każde miejsce, jego (żetony) i szansa na wygraną od teraz
odds-title-lobby = **LCR** · szansa każdego miejsca na wygraną (miejsca są losowane na starcie)
odds-exact = Wynik dokładny. Oczekiwana liczba dalszych rzutów: { $throws }.
odds-estimate = Szacunek z symulacji, z dokładnością ±{ $margin } pkt proc. Oczekiwana liczba dalszych rzutów: około { $throws }.

## Lapin Vorace

grade-easy = łatwy
grade-medium = średni
grade-hard = trudny
grade-expert = ekspercki
garden-title = **Lapin Vorace** · { $about }
garden-together = dla wszystkich
garden-goal = Zmocz królika `[R]` i wyjdź w prawym dolnym rogu. Posąg kosztuje tyle, ile wskazuje. Przecięcie strumienia to przegrana.
garden-two-rabbits = Są dwa króliki i strumień musi zmoczyć oba.
garden-learn = Pierwszy raz? Spróbuj `/lapin learn`.
garden-target = Koszt posągów: **co najmniej { $best }**
garden-target-so-far = Koszt posągów: na razie { $damage }, **co najmniej { $best }**
garden-target-found = Koszt posągów: **{ $best }** na najlepszej znalezionej trasie
garden-crossing = ⚠️ Linia przecina samą siebie w `+`.
garden-strays = ⚠️ Strumień mija wyjście, a luster już nie ma.
garden-dry = Strumień dociera do wyjścia, ale królik zostaje suchy.
garden-will-cross = Strumień przetnie się w `+` i od razu przegrasz.
garden-will-stray = Strumień wypłynie w wierszu { $row }, kolumnie { $column }, a nie w prawym dolnym rogu.
garden-will-miss = Strumień nie zmoczy królika.
garden-will-cost = Strumień trafi posągi o koszcie { $damage } i da { $worth }.
garden-after-a-miss = Po pudle zdobędziesz najwyżej { $worth }.
garden-worth-score = wynik { $score }
garden-confirm-fire = **Polać mimo to?**
garden-confirm-quit = **Poddać ten ogród?**
hint-from-the-right = 💡 Strumień dociera do królika z prawej.
hint-from-below = 💡 Strumień dociera do królika od dołu.
hint-first-rabbit = 💡 Najpierw zmocz królika w wierszu { $row }, kolumnie { $column }.
hint-both-faces = 💡 Jedno lustro jest użyte z obu stron.
hint-toll = 💡 Strumień trafia { $count ->
        [one] posąg
        [few] posągi
       *[other] posągi
    } { $values }.
hint-tangle = 💡 Kusząca droga przecina własną wodę. Poszukaj innej.
hint-one-short = 💡 Oczywista trasa wymaga o jedno lustro za dużo. Spróbuj skręcić w lewo albo w górę.
hint-undo = 👉 Naciśnij **Cofnij**: jedno z luster zbacza z najlepszej trasy.
hint-steer = 👉 Teraz **{ $label }**, wiersz { $row }, kolumna { $column }.
hint-type = 👉 Naciśnij **Wpisz** i dodaj `{ $typed }`.
hint-fire = 👉 To jest ta trasa. Naciśnij **Polej**.
trick-used-twice = Trzeba było użyć obu stron lustra w wierszu { $row }, kolumnie { $column }.
trick-far-first = Trzeba było najpierw zmoczyć dalszego królika.
trick-far-first-and-twice = Trzeba było najpierw zmoczyć dalszego królika i użyć obu stron lustra w wierszu { $row }, kolumnie { $column }.
trick-toll = Trzeba było przejść przez { $count ->
        [one] posąg
        [few] posągi
       *[other] posągi
    } { $values }.
trick-turns-back = Trzeba było skręcić w stronę przeciwną do wyjścia w wierszu { $row }, kolumnie { $column }.
obvious-one-more = Oczywista trasa wymaga o jedno lustro za dużo, przy `!`.
obvious-crosses = Oczywista trasa przecina się przy `+`.
garden-mirrors = { $left ->
        [one] zostało 1 lustro
        [few] zostały { $left } lustra
       *[other] zostało { $left } luster
    }
garden-attempt = próba { $attempt }, najwyżej { $worth }
garden-hits = { $damage ->
        [0] nie trafia żadnego posągu
       *[other] trafia posągi o wartości { $damage }
    }
garden-last-move = ostatni ruch: { $name }
garden-credits = Lustra stawiali: { $names }.
garden-code = Ogród `{ $code }`
garden-won = ### 💦 Królik ucieka, czas { $time }
garden-won-both = ### 💦 Oba króliki uciekają, czas: { $time }
garden-score = Twój wynik to { $score }
garden-perfect = ### 🥕 Idealnie, czas { $time }
garden-won-at = Wygrana w próbie nr { $attempt }.
garden-compare = Idealna trasa { $hits } i ma { $mirrors ->
        [one] 1 lustro
        [few] { $mirrors } lustra
       *[other] { $mirrors } luster
    }, a twoja { $yours }.
garden-compare-found = Najlepsza znaleziona trasa { $hits } i ma { $mirrors ->
        [one] 1 lustro
        [few] { $mirrors } lustra
       *[other] { $mirrors } luster
    }, a twoja { $yours }.
garden-spares = Omija { $count ->
        [one] posąg
        [few] posągi
       *[other] posągi
    } { $values }.
garden-crossed = Strumień przeciął się w wierszu { $row }, kolumnie { $column }.
garden-lost = Gra przegrana: twój **wynik to { $score }**.
garden-lost-run = Gra jest przegrana.
garden-wrong-exit = Strumień wyszedł w wierszu { $row }, kolumnie { $column }, a nie w prawym dolnym rogu.
garden-missed-rabbit = Strumień znalazł wyjście, ale królik jest suchy.
garden-dry-rabbit = Strumień mija królika w wierszu { $row }, kolumnie { $column }.
garden-try-again = `~` to jego ślad. **Cofnij** przywraca twoje lustra.
garden-quit = Ogrodnik się poddał, a królik zostaje.
garden-answer = Najlepsza trasa jest narysowana powyżej.
garden-answer-found = Najlepsza znaleziona trasa jest narysowana powyżej.
steer-right = Strumień płynie w prawo wierszem { $line }.
steer-left = Strumień płynie w lewo wierszem { $line }.
steer-down = Strumień płynie w dół kolumną { $line }.
steer-up = Strumień płynie w górę kolumną { $line }.
describe-size = Liczba wierszy ogrodu: { $rows }, kolumn: { $columns }. Strumień wpływa w wierszu 1, kolumnie 1, w prawo. Musi zmoczyć królika i wyjść w wierszu { $rows }, kolumnie { $columns }.
describe-row = Wiersz { $row }: { $pieces }.
describe-rabbit = królik w kolumnie { $column }
describe-statue = posąg { $value } w kolumnie { $column }
describe-mirrors = Twoje lustra: { $mirrors }.
describe-shot = Lustra z ostatniego strzału: { $mirrors }.
describe-answer = Lustra najlepszej trasy: { $mirrors }.
describe-slash = ukośnik, wiersz { $row }, kolumna { $column }
describe-backslash = odwrotny ukośnik, wiersz { $row }, kolumna { $column }
describe-letter = Litera { $letter } to wiersz { $row }, kolumna { $column }.
lesson-title = **Lapin Vorace** · lekcja { $number } z { $lessons }
lesson-turning = Zmień kierunek strumienia przy literze tak, by zmoczył królika `[R]` i wyszedł w prawym dolnym rogu, potem naciśnij **Polej**.
lesson-statues = Posąg kosztuje tyle, ile wynosi jego liczba, więc jeśli musisz w jakiś trafić, wybierz najtańszy.
lesson-going-back = Strumień może płynąć też w lewo i w górę, więc okrąż posągi i wróć.
lesson-crossing = Strumień, który przetnie własną wodę, od razu przegrywa, więc podejdź do tego królika od dołu.
lesson-both-faces = Lustro odbija z obu stron, więc zrób pętlę przez królika i odbij się od tyłu swojego drugiego lustra.
lesson-two-rabbits = Gdy króliki są dwa, trzeba zmoczyć oba, w dowolnej kolejności, więc zacznij od dalszego.
lesson-too-costly = Królik jest mokry, ale posągi w nawiasach kosztują { $damage }, a najlepsza trasa kosztuje { $target }.
lesson-passed = 🥕 To idealna trasa.
lesson-finished = 🥕 To już wszystko. Rozgrzej się na łatwym ogrodzie, tu na kanale. Dzisiejszy ogród jest na czas i masz jedno podejście.

daily-title = **Lapin Vorace** · ogród dnia { $day } · { $grade }
daily-first = Do dzisiejszego ogrodu masz jedno podejście, na czas. Grasz pierwszy raz? Zacznij od rozgrzewki: to dwie minuty.
daily-over = Ogród z dnia { $day } już się skończył, a dziś jest nowy.
daily-clock = jedno podejście dziennie, a zegar już tyka
daily-next = następny ogród { $when }
daily-place = dziś { $place } miejsce na { $players }
daily-place-then = tego dnia { $place } miejsce na { $players }
daily-fastest = twój najlepszy czas (poziom { $grade })
daily-streak = 🔥 { $days ->
        [one] 1 dzień
        [few] { $days } dni
       *[other] { $days } dni
    }
daily-milestone = 🎉 Twoja seria trwa już { $days } dni.
rest-day-earned = 🛌 Pięć wygranych z rzędu daje dzień wolny: twoja seria przetrwa jeden dzień bez wygranej.
rest-day-spent = 🛌 Dzień wolny został wykorzystany, a twoja seria trwa.
daily-overnight = rozpoczęty przed północą: zamyka się { $when }
daily-confirm-quit = **Poddać dzisiejszy ogród?** Drugiego podejścia nie będzie, a dzień liczy się jako przegrany.
share-result = { $points }, czas { $time }{ $undos ->
        [0] {""}
        [one] , 1 cofnięcie
        [few] , { $undos } cofnięcia
       *[other] , { $undos } cofnięć
    }
share-to-copy = Nie możesz pisać na tym kanale, więc oto twój wynik do skopiowania:
share-day = ogród dnia { $day }
share-attempts = { $attempts ->
        [one] { $attempts } próba
        [few] { $attempts } próby
       *[other] { $attempts } prób
    }
post-title = ### 🐇 Ogród dnia · { $day } · { $grade }
post-intro = Kieruj strumieniem wody za pomocą luster. Jedno podejście na osobę, około dwóch minut.
post-crowd = gry: { $players } · idealne: { $perfect }
post-usual-time = zwykle { $time }
post-champion = 👑 Zeszły tydzień wygrywa **{ $name }**: { $points }.
post-champion-by-time = 👑 Zeszły tydzień wygrywa **{ $name }**: { $points }, o { $margin } szybciej niż { $second }.
post-second = { $name } ma { $points }.
post-second-and-third = { $name } ma { $points }, a { $third } { $theirs }.
post-yesterday = Wczoraj: { $podium }
post-streak = 🔥 seria serwera: { $days ->
        [one] 1 dzień
        [few] { $days } dni
       *[other] { $days } dni
    }
reminder-on = 🔔 Przypomnienie włączone. Codzienny post oznaczy cię tutaj, chyba że masz już grę za sobą. Wyłączy się po trzech oznaczeniach bez gry albo gdy naciśniesz ponownie.
reminder-off = 🔕 Przypomnienie wyłączone. Naciśnij ponownie, aby je włączyć.
archive-title = **Lapin Vorace** · twoje ogrody dnia
archive-lost = przegrana
archive-unfinished = nieukończony
archive-legend = Miniony dzień można jeszcze rozegrać, poza rankingiem (`*`).
archive-finders = { $players ->
        [0] Nikt tutaj w niego nie grał.
       *[other] Znalazło ją tutaj { $found } z { $players }.
    }
scoreboard-lost = przegrana (królik został)
race-title = **Lapin Vorace** · wyścig · { $grade }
race-open = Naciśnij **Graj**, aby dostać własną planszę tego samego ogrodu. Liczą się punkty, potem czas. Koniec { $when }.
race-last-call = ⏳ Wszyscy skończyli. Koniec { $when }, chyba że ktoś jeszcze naciśnie **Graj**.
race-closes = wyścig kończy się { $when }
race-confirm-end = { $playing ->
        [0] **Zakończyć wyścig teraz?** Nikt nie gra.
       *[other] **Zakończyć wyścig?** Nikt już nie dołączy, a ci, którzy jeszcze grają, dostaną ostatnią minutę.
    }
race-ending = ⏳ Wyścig nie przyjmuje nowych osób i kończy się { $when }.
race-ended = Wyścig się skończył.
race-winner = ### 🏁 Wygrywa { $name }
race-winner-forgotten = ### 🏁 Zwycięzca poprosił potem o usunięcie swoich danych
race-no-winner = Czas minął, a królik wciąż tam siedzi.
scoreboard-finished = Liczba osób na mecie: { $players }.
race-playing = Grają: { $names }
race-unfinished = Po czasie: { $names }
race-awaited = Czekamy na: { $names }
match-title = **Lapin Vorace** · runda { $round } z { $rounds } · { $grade }
match-next = Następną rundę może zacząć każdy uczestnik. Inaczej mecz skończy się { $when }.
match-winner = ### 🏁 Mecz wygrywa { $name }
match-tie = Przy remisie liczy się czas.
match-confirm-end = **Zakończyć mecz?** Nie będzie więcej rund, a kto jeszcze gra, dostanie ostatnią minutę.
duel-title = **Lapin Vorace** · pojedynek · { $grade }
duel-open = { $challenger } rzuca wyzwanie: { $opponent }. Koniec { $when }.
duel-closes = pojedynek kończy się { $when }
duel-played = { $name } ma już grę za sobą.
duel-called-off = Pojedynek został odwołany.
duel-unplayed = Pojedynek nie ma zwycięzcy, bo jedna strona nie zagrała.
duel-confirm-end = **Odwołać pojedynek?** Nikomu nie zostanie zaliczony.

## Records

stats-title = **{ $name }**: wyniki na tym serwerze
stats-lcr = **LCR**: { $games ->
        [one] 1 gra
        [few] { $games } gry
       *[other] { $games } gier
    }, wygrane: { $won } (rankingowe: { $ranked }); los dałby { $chance }
stats-lapin = **Ogrody**: rozegrane { $games }, wygrane { $won }, idealne { $perfect }
stats-daily = **Ogrody dnia**: rozegrane { $games }, wygrane { $won }, idealne { $perfect }
stats-races = **Wyścigi**: rozegrane { $games }, wygrane { $won }
stats-streak = **Seria**: teraz { $current }, rekord { $best }
stats-times = Idealny ogród dnia: rekord { $best }, zwykle { $usual }
stats-rest-day = 🛌 dzień wolny w zapasie
stats-nothing = Nie ma tu jeszcze ukończonej gry. Zacznij od `/lapin daily` lub `/lcr start`.
period-today = dzisiaj
period-week = ten tydzień
period-last-week = zeszły tydzień
period-all = od początku
leaders-lcr = **Ranking LCR** · { $period }
leaders-lcr-legend = Wygrane rankingowe: co najmniej dwie osoby, co najmniej 3 żetony i uczciwe kości.
leaders-lcr-empty = Nie ma jeszcze rankingowej wygranej. Zbierzcie się we dwoje i użyjcie `/lcr start`.
leaders-wins = { $wins } wygr.
leaders-points = { $points } pkt
leaders-lapin = **Ranking Lapin Vorace** · { $period }
leaders-lapin-legend = Punkty za idealne ogrody: łatwy 1, średni 2, trudny 3, ekspercki 4.
leaders-lapin-empty = Nie ma jeszcze idealnego ogrodu. `/lapin new` tworzy nowy.
leaders-daily = **Ranking ogrodu dnia** · { $period }
leaders-daily-legend = Każdy dzień jest wart do 100 punktów. Potem liczy się czas.
leaders-daily-empty = Nikt jeszcze nie ukończył ogrodu dnia. Spróbuj `/lapin daily`.
forget-question = To usunie twoje wyniki, serie, ogrody i przypomnienia na wszystkich serwerach, a twoje miejsca w LCR odda CPU. Nie da się tego cofnąć. Jeśli masz za sobą dzisiejszy ogród lub trwający wyścig, bot zapamięta tylko ten fakt, do ich końca.
forget-done = Gotowe. Bot nie przechowuje już nic o tobie, poza udziałem w dzisiejszym ogrodzie lub trwającym wyścigu, do ich końca.
admin-settings =
    {""}**Codzienny post**: { $daily }
    {""}**Język plansz**: { $language }
    {""}**Zasady LCR**: { $rules }
admin-daily-off = wyłączony. `/admin setup daily: True` włącza go na tym kanale.
admin-daily-on = na { $channel } o { $hour }:00 ({ $zone }).
admin-next = Następny pojawi się { $when }.
admin-next-try = Potem `/admin setup daily: True` spróbuje ponownie, a bot zrobi to sam { $when }.
admin-resting = Odpoczywa, dopóki ktoś tutaj nie zagra w ogród dnia.
admin-last-posted = Post z { $day } został wysłany.
admin-last-pending = Discord nie potwierdził posta z { $day }.
admin-last-missing = ⚠️ Brakuje posta z { $day }. { $cure }
cure-permission = Nadaj botowi uprawnienie **{ $permission }** w ustawieniach tego kanału.
cure-not-in-server = Ten serwer ma tylko jego komendy. Zaproś samego bota linkiem od osoby, która go prowadzi.
cure-not-in-thread = Nie ma go w tym prywatnym wątku: oznacz go tutaj, aby go dodać.
cure-locked = Wątek jest zablokowany: odblokuj go albo wybierz inny kanał.
cure-blocked = Zablokował go AutoMod. Moderator sprawdzi w ustawieniach AutoModa, która to reguła.
cure-deleted = Został usunięty. `/admin setup daily: True` przywraca dzisiejszy.
cure-other = Discord na to nie pozwolił. Spróbuj ponownie albo poproś osobę, która prowadzi bota, o sprawdzenie logu.
permission-view = Wyświetlanie kanału
permission-send = Wysyłanie wiadomości
permission-send-in-threads = Wysyłanie wiadomości w wątkach
admin-at-once = od razu
admin-any-language = język osoby, która zaczyna grę
admin-unrank-question = To usunie wszystkie wyniki osoby **{ $name }** na tym serwerze. Nie da się tego cofnąć.
admin-unrank-done = Gotowe. Wyniki tej osoby zostały tu usunięte.

## Help. {""} lets a line begin with an asterisk.

help-lcr =
    {""}**LCR**: zachowaj żetony najdłużej, a pula jest twoja.
    Rzucasz jedną kością za każdy żeton, najwyżej trzema. L ⬅️ oddaje żeton w lewo, R ➡️ w prawo, C 💰 do puli. Przy kropce ⚪ żeton zostaje.
    { $picture }
    {""}**nokaut**: bez żetonów odpadasz. **klasyczne**: wracasz, gdy dostaniesz żeton. **z jokerem**: W 🃏 zabiera żeton rywalowi, a trzy biorą pulę.
    Gdy minie czas, bot rzuci za ciebie. Nie grasz już albo tylko patrzysz? **Typuj** zwycięzcę.

    { $start } otwiera stół, a { $join } zajmuje miejsce. Graj przyciskami lub przez { $roll }. { $show } przenosi planszę na dół, a { $stop } kończy grę.
help-lcr-picture =
    Ben rzuca L C .
    Ada ooo   ->  oooo
    Ben ooo   ->  o
    pula      ->  o
help-lapin =
    {""}**Lapin Vorace**: strumień wpływa w lewym górnym rogu. Skręcaj go lustrami tak, by zmoczył królika `[R]` i wyszedł w prawym dolnym rogu. { $learn } nauczy cię tego w dwie minuty.
    { $picture }
    Litery pokazują, gdzie może stanąć następne lustro: tutaj wygrywa `a →`, a potem **Polej**. Możesz też wpisać `3 2 \` (wiersz, kolumna, lustro) przez { $mirror }.
    Posąg kosztuje swoją liczbę, a pudło kosztuje próbę. Lustro ma dwie strony. Strumień, który się przetnie, od razu przegrywa.

    { $new } tworzy ogród. { $daily } to jedno punktowane podejście dziennie, a { $race } to wyścig całego kanału.
welcome = Skieruj strumień wody na królika: codziennie nowa łamigłówka. Albo rzucaj kośćmi z całym kanałem.
help-more = Wybierz grę w { $help }, aby poznać zasady. { $stats } i { $leaderboard } pokazują wyniki.
help-describe = Dla czytników ekranu { $describe } opisuje słowami każdy ogród i lekcję.
help-data = Bot przechowuje twoje ID z Discorda, wyświetlaną nazwę, gry i wyniki, i nie czyta wiadomości. { $forget } usuwa wszystko.

## Refusals

refuse-game-gone = Tej gry już dawno nie ma. Zacznij nową przez `/lcr start` lub `/lapin new`.
refuse-game-over = Ta gra się skończyła. Zacznij nową przez `/lcr start` lub `/lapin new`.
refuse-clash = `{ $one }` i `{ $other }` nie idą w parze. Pomiń jedno z nich.
refuse-range = `{ $option }` musi wynosić od { $least } do { $most }.
refuse-too-fast = Za dużo żądań naraz. Spróbuj ponownie { $when }.
refuse-busy = Bot jest teraz bardzo zajęty, więc nic się nie zmieniło. Spróbuj za kilka sekund.
refuse-too-many-games = Bot prowadzi już tyle gier, ile może. Spróbuj za kilka minut.
refuse-servers-only = Rankingi i cudze wyniki należą do serwera, więc zapytaj na serwerze. Twoje `/stats` działają i tutaj.
refuse-may-not-write = Nie możesz pisać na tym kanale, więc bot nic tu dla ciebie nie opublikuje. Zagraj na innym kanale albo w prywatnej rozmowie z botem.
refuse-unknown-command = Bot nie zna tej komendy lub wartości. Odśwież Discorda i wybierz ją ponownie z listy.
refuse-option = Bot nie może odczytać jednej z opcji ({ $reason }). Odśwież Discorda i wybierz komendę ponownie z listy.
refuse-no-lcr = Na tym kanale nie ma gry LCR. `/lcr start` otwiera nową.
refuse-lcr-here = Na tym kanale jest już gra LCR. `/lcr join` pozwala dołączyć, a `/lcr show` przenosi ją na dół; jeśli nikt się nie ruszy, możesz ją zastąpić { $when }.
refuse-not-seated = Nie siedzisz przy tym stole. **Dołącz** da ci miejsce, w rewanżu, jeśli gra już trwa.
refuse-already-seated = Już siedzisz przy tym stole.
refuse-already-waiting = Już jesteś na liście do rewanżu. `/lcr leave` cię z niej skreśli.
refuse-table-full = Stół jest pełny: 25 miejsc. Usuń CPU albo zacznij grę na innym kanale.
refuse-too-few = Do LCR potrzeba co najmniej dwóch graczy. Poczekaj na kogoś albo naciśnij **Dodaj CPU**.
refuse-no-cpu = Nie ma CPU do usunięcia.
refuse-host-only = Na razie może to zrobić tylko gospodarz. Każdy przy stole będzie mógł { $when }.
refuse-not-started = Gra jeszcze się nie zaczęła. Gospodarz naciska **Start**.
refuse-not-your-turn = To nie twoja kolej: rzuca { $name }.
refuse-pick-pending = { $name } musi najpierw wybrać na planszy, komu zabrać żeton.
refuse-nothing-to-take = To miejsce nie ma żetonu do zabrania. Wybierz inne.
refuse-knocked-out = Nie grasz już w tej partii, ale zachowujesz miejsce na rewanż. Tymczasem **Typuj** zwycięzcę albo naciskaj **Dalej** w turze CPU.
refuse-still-in = Wciąż jesteś w grze. Typują widzowie i ci, którzy odpadli.
refuse-already-predicted = Masz już swój typ w tej grze.
refuse-too-many-predictions = Ta gra nie pomieści więcej typów. Spróbuj w następnej.
refuse-not-a-candidate = To miejsce odpadło. Naciśnij ponownie **Typuj** i wybierz inne.
refuse-may-not-stop = Tę grę może przerwać tylko gospodarz lub moderator. Jeśli nikt się nie ruszy, każdy będzie mógł { $when }.
refuse-timer = `timer` to od 5 do 600 sekund albo 0, czyli bez limitu.
refuse-face = Ścianka { $place } w `faces` to { $piece }. Użyj L, C, R i kropek, jak w `LCR...`.
refuse-face-count = Kość ma od 2 do 20 ścianek, a `faces` podaje { $count }. Spróbuj `LCR...`.
refuse-no-center = `faces` musi zawierać C, bo inaczej żaden żeton nie zniknie z gry. Spróbuj `LCR...`.
refuse-no-garden = Nie masz ogrodu na tym kanale. `/lapin new` tworzy nowy.
refuse-garden-here = Masz już tutaj ogród. `/lapin show` przenosi go na dół, a `/lapin quit` go kończy.
refuse-shared-garden-here = Na tym kanale jest już ogród dla wszystkich. Dołącz albo pomiń `together`; jeśli nikt się nie ruszy, możesz go zastąpić { $when }.
refuse-not-your-garden = W tym ogrodzie gra { $name }. `/lapin new` tworzy twój własny.
refuse-may-not-quit = Ten ogród może poddać tylko { $name } lub moderator. `/lapin new` tworzy twój własny.
refuse-outside = Wiersz { $row }, kolumna { $column } leży poza ogrodem. Wiersze są od 1 do { $rows }, a kolumny od 1 do { $columns }.
refuse-on-rabbit = W wierszu { $row }, kolumnie { $column } siedzi królik. Wybierz puste pole.
refuse-on-statue = W wierszu { $row }, kolumnie { $column } stoi posąg { $value }. Wybierz puste pole.
refuse-no-mirrors-left = Za mało luster: w tym ogrodzie limit to { $mirrors }. Najpierw któreś zabierz.
refuse-too-long = To ponad 1000 znaków. Wyślij coś krótszego.
refuse-unreadable = Nie da się odczytać { $piece }. Podaj wiersz, kolumnę, a potem lustro: `1 2 \` lub `1 2 \, 6 2 /`.
refuse-unclear = Nie wiadomo, co znaczy { $piece }. Podaj wiersz, kolumnę, a potem lustro: `1 2 \` lub `1 2 \, 6 2 /`.
refuse-letter = Litery są dla przycisków. `{ $letter }` to wiersz { $row }, kolumna { $column }, więc wpisz `{ $row } { $column } \` lub `{ $row } { $column } /`.
refuse-letter-unknown = Litery są dla przycisków. Wpisz wiersz, kolumnę, a potem lustro, np. `1 2 \`.
refuse-both-slants = Wiersz { $row }, kolumna { $column } ma i `/`, i `\`. Zostaw jedno, np. `1 2 \`.
refuse-nothing-typed = Podaj miejsce: wiersz, kolumnę, a potem lustro, np. `1 2 \`.
refuse-overtaken = Ktoś wykonał ruch w trakcie twojego pisania, a twój układ by go skasował. Spójrz na planszę i naciśnij **Wpisz**: twój tekst wciąż tam jest.
refuse-no-mirror-at = W wierszu { $row }, kolumnie { $column } nie ma lustra. Najpierw podaj wiersz, np. `1 2`.
refuse-no-mirror-placed = Najpierw postaw lustro, strzałką lub przez `/lapin mirror 1 2 \`.
refuse-nothing-to-undo = Nie ma czego cofnąć.
refuse-no-challenge-hints = W ogrodzie dnia i wyścigach nie ma podpowiedzi. Ćwicz przez `/lapin new`.
refuse-code = To nie jest kod ogrodu: { $reason }. Kod wygląda tak: `6x5-dbcccebccdbbee`.
code-not-found = potrzebny jest rozmiar, myślnik i litery
code-several = jest ich więcej niż jeden
code-size = wierszy i kolumn może być od 3 do 16
code-length = liczba liter po myślniku powinna wynosić { $expected }, a wynosi { $found }
code-outside = { $piece } leży poza ogrodem
code-shared = { $piece } stawia dwie rzeczy na jednym polu
refuse-unwinnable = Tego ogrodu nie da się wygrać: żadna trasa nie moczy królika i nie trafia do wyjścia. Sprawdź kod albo go pomiń, by dostać nowy ogród.
refuse-unsolved = W wyznaczonym czasie nie znalazła się wygrywająca trasa. Spróbuj innego kodu albo go pomiń, by dostać nowy ogród.
refuse-not-dealt = W wyznaczonym czasie nie powstał ogród godny tego poziomu. Poproś jeszcze raz.
refuse-still-playing = Najpierw dokończ ten ogród.
refuse-already-shared = Ten wynik jest już tu udostępniony. Jutro będzie nowy ogród.
refuse-challenge-open = To dzisiejszy ogród dnia albo trwa na nim wyścig. Kod zadziała po zamknięciu.
refuse-played-today = Dzisiejsze podejście masz już za sobą. Następny ogród { $when }.
refuse-race-here = Na tym kanale trwa już wyścig: naciśnij przy nim **Graj**. Koniec { $when }.
refuse-race-full = Ten wyścig jest pełny: 100 osób. Zacznij nowy na innym kanale przez `/lapin race`.
refuse-race-ending = Ten wyścig nie przyjmuje nowych osób. Kończy się { $when }, a wtedy **Nowy wyścig** zacznie kolejny.
refuse-raced-already = Podejście w tym wyścigu masz już za sobą. Dołącz do następnego.
refuse-may-not-end = Wyścig może zakończyć tylko osoba, która go zaczęła, lub moderator.
refuse-not-a-racer = Następną rundę mogą zacząć tylko uczestnicy tego meczu. Wtedy ty też możesz nacisnąć **Graj**.
refuse-not-your-duel = To pojedynek dwóch innych osób. Własny zaczniesz przez `/lapin duel`.
refuse-duel-in-dm = Pojedynek jest publikowany dla dwóch osób, więc zacznij go na wspólnym serwerze.
refuse-duel-self = Nie możesz wyzwać siebie. Wybierz kogoś innego albo spróbuj `/lapin new`.
refuse-duel-bot = Bot nie zagra w pojedynku. Wybierz osobę.
refuse-duel-open = Macie już otwarty pojedynek. Koniec { $when }.
refuse-too-many-duels = Masz już tyle otwartych pojedynków, ile można ({ $most }). Dokończ jeden albo naciśnij przy nim **Zakończ**.
refuse-duel-under-way = Obie strony już zaczęły, więc pojedynek trwa do końca.
refuse-answer-sealed = Podejścia w tym ogrodzie wciąż się liczą. Rozwiązanie pojawi się { $when }.
refuse-no-daily-that-day = Tego dnia nie było ogrodu, bo bot nie działał. `/lapin daily` otwiera dzisiejszy.
refuse-too-many-reminders = Ten serwer ma już tyle przypomnień, ile można ({ $most }). Włącz zamiast tego powiadomienia tego kanału.
refuse-cannot-post = Bot nie może tu pisać, więc nic się nie zmieniło. { $cure }
refuse-admins-only = Do tego trzeba uprawnienia Zarządzanie serwerem, na serwerze.

## The terminal

terminal-welcome = Witaj w mojej niesamowitej grze
terminal-statues = Ile posągów mam postawić?
terminal-mirrors = Ile chcesz luster?
terminal-good-luck =
    Powodzenia w przeganianiu królika. Liczba luster w tej grze: { $mirrors }.
    A oto twój dzisiejszy ogród:
terminal-menu =
    Co chcesz zrobić?
    1: puścić wodę
    2: dodać lustro
    3: wyjść z gry
terminal-row = W którym wierszu chcesz dodać lustro?
terminal-column = W której kolumnie chcesz dodać lustro?
terminal-slant = Które lustro chcesz dodać? / czy \?
terminal-won = Gratulacje, twój wynik to { $score }
terminal-lost = { $mishap } Przegrywasz, twój wynik to { $score }
terminal-try-again = { $mishap } Spróbuj ponownie, masz znów wszystkie lustra.
terminal-no-mirrors-left = Nie masz już luster. Zamień jedno z postawionych albo puść wodę.
terminal-not-a-mirror = Odpowiedz / lub \.
terminal-range = Podaj liczbę od { $least } do { $most }.
terminal-goodbye = Do widzenia.
terminal-name = Imię gracza { $number } (Enter, jeśli to już wszyscy):
terminal-cpus = Ile CPU?
terminal-enter = Rzuca { $name }. Naciśnij Enter, aby kontynuować.
terminal-take = Z którego miejsca zabrać żeton?
terminal-not-an-opponent = Podaj jeden z powyższych numerów miejsc.
terminal-winner = { $name } wygrywa i zgarnia { $chips ->
        [one] 1 żeton
        [few] { $chips } żetony
       *[other] { $chips } żetonów
    } po { $throws ->
        [one] 1 rzucie
        [few] { $throws } rzutach
       *[other] { $throws } rzutach
    }.

## Slash commands: 100 characters at most. A choice begins with its English word.

command-lcr = LCR, gra w kości dla całego kanału
command-lcr-start = Otwórz stół jako gospodarz
command-lcr-start-cpus = Ile CPU posadzić
command-lcr-start-chips = Żetony każdego gracza na starcie; poniżej 3 gra jest poza rankingiem
command-lcr-start-rules = Według jakich zasad grać
command-lcr-start-dice = Iloma kośćmi rzuca się w turze
command-lcr-start-faces = Wspólna kość: od 2 do 20 znaków L, C, R i kropek, np. LCR... (poza rankingiem)
command-lcr-start-cheat = Gospodarz rzuca obciążoną kością i wszyscy o tym wiedzą (poza rankingiem)
command-lcr-start-timer = Sekundy na turę: od 5 do 600 albo 0, czyli bez limitu
command-lcr-start-seed = To samo ziarno i ci sami gracze dają tę samą grę (poza rankingiem)
command-lcr-join = Zajmij miejsce, wróć na swoje albo zapisz się na rewanż
command-lcr-leave = Odejdź od stołu; w trakcie gry zastąpi cię CPU
command-lcr-roll = Rzuć w swojej turze, przejdź dalej w turze CPU albo zacznij grę
command-lcr-show = Wyślij planszę ponownie na dole kanału
command-lcr-odds = Szansa każdego gracza na wygraną od teraz
command-lcr-stop = Zakończ grę bez wyniku
command-lapin = Lapin Vorace, łamigłówka z lustrami, strumieniem wody i królikiem
command-lapin-new = Stwórz ogród
command-lapin-new-statues = Ile posągów, a więc ile wierszy (poza rankingiem)
command-lapin-new-mirrors = Ile luster, a więc ile kolumn (poza rankingiem)
command-lapin-new-difficulty = Gotowy rozmiar i poziom; domyślnie łatwy
command-lapin-new-garden = Kod ogrodu, np. 6x5-dbcccebccdbbee (poza rankingiem)
command-lapin-new-together = Pozwól grać wszystkim na kanale (poza rankingiem)
command-lapin-mirror = Postaw jedno lustro lub kilka
command-lapin-mirror-at = Wiersz, kolumna, potem / lub \ (albo f lub b). Na przykład: 1 2 \, 6 2 b
command-lapin-remove = Zabierz lustro
command-lapin-remove-at = Wiersz i kolumna. Na przykład: 1 2
command-lapin-fire = Puść wodę
command-lapin-undo = Cofnij jeden ruch
command-lapin-hint = Wskazówka, a potem kolejny przycisk do naciśnięcia (poza rankingiem)
command-lapin-show = Wyślij swój ogród ponownie na dole kanału
command-lapin-quit = Poddaj się i zobacz najlepszą trasę
command-lapin-describe = Twój ogród słowami, dla czytników ekranu
command-lapin-daily = Zagraj w dzisiejszy ogród, taki sam dla wszystkich
command-lapin-daily-days_ago = Miniony dzień, do 30 dni wstecz (poza rankingiem)
command-lapin-race = Ścigaj się z kanałem w jednym ogrodzie
command-lapin-race-difficulty = Poziom; domyślnie średni
command-lapin-race-minutes = Jak długo trwa; domyślnie aż wszyscy skończą albo 5 minut
command-lapin-race-rounds = Ile ogrodów, najwyżej 7; więcej niż jeden to mecz
command-lapin-duel = Wyzwij jedną osobę na ogród, do rozegrania w ciągu doby
command-lapin-duel-opponent = Kogo wyzwać
command-lapin-duel-difficulty = Trudność; domyślnie średnia
command-lapin-learn = Poznaj grę w sześciu malutkich ogrodach
command-lapin-learn-lesson = Pierwsza lekcja, od 1 do 6
command-lapin-archive = Twoje wyniki z ostatnich 25 dni i menu, by otworzyć jeden z nich
command-stats = Wyniki gracza na tym serwerze
command-stats-player = Czyje wyniki; domyślnie twoje
command-leaderboard = Najlepsi gracze tego serwera
command-leaderboard-game = Która gra; domyślnie ogród dnia
command-leaderboard-period = Za jaki okres; domyślnie ten tydzień
command-help = Jak grać i co bot przechowuje
command-help-game = Którą grę objaśnić
command-forget = Usuń wszystko, co bot o tobie przechowuje
command-admin = Ustawienia tego serwera
command-admin-setup = Zmień ustawienia albo, bez opcji, zobacz je
command-admin-setup-daily = Co dzień wysyłaj ogród dnia na ten kanał
command-admin-setup-hour = Godzina tego posta w strefie czasowej bota; na początku 9
command-admin-setup-language = Język publicznych plansz
command-admin-setup-rules = Zasady LCR, gdy /lcr start ich nie podaje
command-admin-unrank = Usuń wyniki członka na tym serwerze
command-admin-unrank-player = Czyje wyniki
choice-knockout = knockout: nokaut, bez żetonów odpadasz
choice-classic = classic: klasyczne, wracasz, gdy dostaniesz żeton
choice-wild = wild: z jokerem, klasyczne, a W zabiera żetony
choice-three = three: jedna na żeton, najwyżej trzy
choice-all-dice = all: jedna na każdy żeton
choice-easy = easy: łatwy, 6 na 5, kilka zakrętów
choice-medium = medium: średni, 7 na 7, oczywista trasa zawodzi
choice-hard = hard: trudny, 9 na 8, z dwoma królikami
choice-expert = expert: ekspercki, 9 na 8, dwa króliki i wszystkie sztuczki
choice-lcr = lcr: gra w kości
choice-lapin = lapin: ogrodowa łamigłówka
choice-daily = daily: ogród dnia
choice-today = today: dzisiaj
choice-week = week: od poniedziałku
choice-all-time = all: od początku
choice-last-week = last week: zeszły tydzień, od poniedziałku do niedzieli
choice-language-auto = auto: język osoby, która zaczyna grę
