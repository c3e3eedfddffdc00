# Ukrainian. Model-written: docs/development.md says how to correct it.

## Both games

ranked = у залік
unranked = поза заліком
language-name = Українська
decimal-mark = {","}
percent = { $number }%
points = { $points ->
        [one] { $points } бал
        [few] { $points } бали
       *[other] { $points } балів
    }
ordinal = місце { $number }
list-comma = {", "}
clause-comma = {", "}
sentence-gap = {" "}
date = { $day }.{ $month }.{ $year }
list-and = { $others } і { $last }
list-more = ще { $more }
board-moved = Це поле перенесено нижче.
closed-stopped = Гру зупинено.
closed-deserted = Усі пішли.
closed-replaced = Гра простоювала, і її замінено.
closed-idle = Гру закрито: добу не було ходів.
closed-time-up = Час вийшов.
sorry-not-saved = Вибачте, збережені ігри зараз недоступні ботові, тож нічого не змінилося. Спробуйте за мить.
sorry-unsure = Вибачте, бот утратив зв’язок зі збереженими іграми й не знає, чи хід зараховано. За мить це покаже `/lcr show` або `/lapin show`.
sorry-damaged = Вибачте, збережені ігри цього каналу пошкоджено. Спробуйте інший канал і повідомте власника бота.
sorry-upgrading = Вибачте, бот оновлюється, тож нічого не змінилося. Спробуйте за кілька хвилин.
sorry-broken = Вибачте, у бота щось пішло не так. Спробуйте ще раз; `/lcr show` або `/lapin show` поверне ваше поле.
board-not-posted = Хід зараховано, але Discord не показав поле. `/lcr show` або `/lapin show` надішле його знову.
board-below = Готово.
sorry-slow = Вибачте, відкривалося надто довго. Натисніть ще раз.

## Buttons and menus.

button-join = Сісти
button-leave = Вийти
button-add-cpu = Додати CPU
button-remove-cpu = Прибрати CPU
button-start = Почати
button-start-with-cpus = Почати з CPU
button-cancel = Скасувати
button-roll = Кинути
button-continue = Далі
button-skip = Пропустити CPU
button-odds = Шанси
button-predict = Прогноз
button-rematch = Реванш
button-fire = Полити
button-fire-anyway = Усе одно полити
button-undo = Назад
button-type = Ввести
button-hint = Підказка
button-quit = Здатися
button-new-garden = Новий сад
button-best-route = Найкращий шлях
button-obvious-route = Очевидний шлях
button-my-route = Мій шлях
button-share = Поділитися
button-confirm = Підтвердити
button-keep-playing = Грати далі
button-play = Грати
button-play-today = Сьогоднішній сад
button-yesterday = Учора
button-remind = Нагадувати
button-end = Завершити
button-next = Наступний
button-easy-garden = Легкий сад
button-try-again = Ще раз
button-new-race = Нові перегони
button-next-round = Наступний раунд
button-new-public-garden = Новий сад, у каналі
button-learn = Навчання
button-race = Перегони
button-dice = Кубики
button-post-here = Публікувати сад дня тут
button-warm-up = Розминка
button-start-the-clock = Запустити годинник
button-play-unranked = Грати поза заліком
menu-take = У кого взяти фішку…
menu-seat = { $seat }: { $name } ({ $chips ->
        [one] { $chips } фішка
        [few] { $chips } фішки
       *[other] { $chips } фішок
    })
menu-rules = Правила: { $rules }
menu-knockout = на виліт: без фішок ви вибуваєте
menu-classic = класика: отримавши фішку, ви знову в грі
menu-wild = із джокером: класика, а W забирає фішки
menu-predict = Хто переможе…
menu-steer = Повернути { $arrows } у клітинці…
menu-archive = Відкрити день…
route-title = Введіть дзеркала
route-label = Рядок, стовпець, потім / або \ (f або b)

## LCR

lcr-lobby-title = **LCR** · { $rules } · збір, зайнято { $seats } із 25 місць
rules-knockout = на виліт
rules-classic = класика
rules-wild = із джокером
lcr-last-winner = Реванш! Минулу гру виграє { $name }.
lcr-rules-knockout = На виліт: у кожного { $chips ->
        [one] { $chips } фішка
        [few] { $chips } фішки
       *[other] { $chips } фішок
    }. Хто втратить усі, вибуває; останній у грі забирає банк.
lcr-rules-classic = Класика: у кожного { $chips ->
        [one] { $chips } фішка
        [few] { $chips } фішки
       *[other] { $chips } фішок
    }. Без фішок ви чекаєте, доки вам передадуть одну; останній із фішками забирає банк.
lcr-rules-wild = Із джокером: у кожного { $chips ->
        [one] { $chips } фішка
        [few] { $chips } фішки
       *[other] { $chips } фішок
    }. Як у класиці, але W забирає фішку в суперника, а три W забирають банк.
lcr-dice-all = по кубику на кожну фішку
lcr-faces = грані `{ $faces }`
lcr-cheat = { $name } махлює з обтяженим кубиком
lcr-seeded = із зерном ({ $seed })
lcr-timer = { $seconds } с на хід
lcr-try-classic = Великий стіл! За класичними правилами ніхто не вибуває після одного кидка.
lcr-lobby-alone = Натисніть **Сісти**, щоб грати. { $host } може почати й зараз, проти трьох CPU.
lcr-lobby-ready = Натисніть **Сісти**, щоб грати. { $host } натисне **Почати**, коли всі зберуться.
lcr-closed = **LCR** · { $why } `/lcr start` відкриє новий стіл.

lcr-title = **LCR** · { $rules } · кидок { $throws }
# These five stand inside a board: six characters at most, or four before a number.
lcr-out = виліт
lcr-pot = банк { $chips }
lcr-tag-host = хост
lcr-tag-away = нема
lcr-tag-left = CPU
lcr-how = ⬅️ віддає фішку ліворуч, ➡️ праворуч, 💰 у банк. ⚪ лишає її вам.
lcr-untold = { $throws ->
        [one] після { $throws } попереднього кидка:
        [few] після { $throws } попередніх кидків:
       *[other] після { $throws } попередніх кидків:
    }
lcr-rolled = { $name } кидає { $dice }: { $moves }.
lcr-rolled-out = { $name } кидає { $dice }: { $moves }. { $name } вибуває.
lcr-rolled-for = CPU кидає { $dice } за гравця { $name }: { $moves }.
lcr-rolled-for-out = CPU кидає { $dice } за гравця { $name }: { $moves }. { $name } вибуває.
lcr-to-left = (ліворуч) { $name } отримує { $chips ->
        [1] фішку
        [one] { $chips } фішку
        [few] { $chips } фішки
       *[other] { $chips } фішок
    }
lcr-to-right = (праворуч) { $name } отримує { $chips ->
        [1] фішку
        [one] { $chips } фішку
        [few] { $chips } фішки
       *[other] { $chips } фішок
    }
lcr-to-pot = { $chips ->
        [1] фішка
        [one] { $chips } фішка
        [few] { $chips } фішки
       *[other] { $chips } фішок
    } в банк
lcr-taken = { $name } втрачає { $chips ->
        [1] фішку
        [one] { $chips } фішку
        [few] { $chips } фішки
       *[other] { $chips } фішок
    }
lcr-pot-taken = { $chips ->
        [0] три джокери, але банк порожній
        [one] три джокери забирають із банку { $chips } фішку
        [few] три джокери забирають із банку { $chips } фішки
       *[other] три джокери забирають із банку { $chips } фішок
    }
lcr-kept = віддавати нічого
lcr-wild-pending = лишився джокер
lcr-to-roll = Кидає { $name }{ $timer }.
lcr-to-pick = { $name } обирає, у кого взяти фішку{ $timer }.
lcr-to-continue = Зараз ходить { $name }: натисніть **Далі**{ $timer }.
lcr-automatic = (автоматично { $when })
lcr-paused = Пауза: усі відійшли. Натисніть **Далі**, щоб повернутися на своє місце.
lcr-waiting = { $others ->
        [0] { $name } чекає на реванш.
       *[other] { $name } і ще { $others } чекають на реванш.
    }
lcr-winner = ### 🏆 { $name } виграє { $chips ->
        [one] { $chips } фішку
        [few] { $chips } фішки
       *[other] { $chips } фішок
    }
lcr-place = місце { $place }: { $name }
lcr-called = 🔮 Влучний прогноз: { $names }.
lcr-called-at = { $name } за шансу { $chance }
lcr-tally = Рахунок перемог: { $tally }
lcr-lowest = шанс переможця падав до { $lowest }
lcr-reminder = { $name }, ваш хід, і половина часу вже минула.
lcr-reminder-late = { $name }, час вийшов, тож бот кинув за вас. Пропустите й наступний хід — вас позначать відсутнім.
lcr-rematch-call = { $names }: для вас залишено місце.
lcr-predict = Хто переможе? У вас одна спроба, і її ніхто не побачить, якщо ви не вгадаєте.
lcr-predicted = Ваш прогноз: { $name }. Якщо вгадаєте, про це скаже підсумкове поле.

odds-title = **LCR** · кожне місце, його (фішки) і шанс на перемогу відтепер
odds-title-lobby = **LCR** · шанс кожного місця на перемогу (місця перемішуються на початку)
odds-exact = Точний розрахунок. Очікувана кількість кидків до кінця: { $throws }.
odds-estimate = Оцінка за симуляцією, з точністю ±{ $margin } в. п. Очікувана кількість кидків до кінця: близько { $throws }.

## Lapin Vorace

grade-easy = легкий
grade-medium = середній
grade-hard = складний
grade-expert = експертний
garden-title = **Lapin Vorace** · { $about }
garden-together = для всіх
garden-goal = Облийте кролика `[R]` і вийдіть у правий нижній кут. Статуя коштує своє число. Перетнете струмінь — програєте.
garden-two-rabbits = Кроликів два, і струмінь має облити обох.
garden-learn = Уперше тут? Спробуйте `/lapin learn`.
garden-target = Ціна статуй: **щонайменше { $best }**
garden-target-so-far = Ціна статуй: поки { $damage }, **щонайменше { $best }**
garden-target-found = Ціна статуй: **{ $best }** на найкращому знайденому шляху
garden-crossing = ⚠️ Лінія перетинає себе в `+`.
garden-strays = ⚠️ Струмінь іде повз вихід, а дзеркал не лишилося.
garden-dry = Струмінь доходить до виходу, але кролик лишається сухим.
garden-will-cross = Струмінь перетне себе в `+`, і ви одразу програєте.
garden-will-stray = Струмінь вийде в рядку { $row }, стовпці { $column }, а не в правому нижньому куті.
garden-will-miss = Струмінь не обіллє кролика.
garden-will-cost = Струмінь зачепить статуї ціною { $damage } і принесе { $worth }.
garden-after-a-miss = Після промаху ви отримаєте щонайбільше { $worth }.
garden-worth-score = рахунок { $score }
garden-confirm-fire = **Усе одно полити?**
garden-confirm-quit = **Здатися в цьому саду?**
hint-from-the-right = 💡 Струмінь підходить до кролика справа.
hint-from-below = 💡 Струмінь підходить до кролика знизу.
hint-first-rabbit = 💡 Спершу облийте кролика в рядку { $row }, стовпці { $column }.
hint-both-faces = 💡 Одне дзеркало працює обома боками.
hint-toll = 💡 Струмінь зачіпає { $count ->
        [1] статую
       *[other] статуї
    } { $values }.
hint-tangle = 💡 Спокусливий шлях перетинає власну воду. Шукайте інший.
hint-one-short = 💡 Очевидному шляху бракує одного дзеркала. Спробуйте повернути ліворуч або вгору.
hint-undo = 👉 Натисніть **Назад**: одне з дзеркал не на найкращому шляху.
hint-steer = 👉 Тепер **{ $label }**: рядок { $row }, стовпець { $column }.
hint-type = 👉 Натисніть **Ввести** й додайте `{ $typed }`.
hint-fire = 👉 Шлях готовий. Натисніть **Полити**.
trick-used-twice = Треба було використати обидва боки дзеркала в рядку { $row }, стовпці { $column }.
trick-far-first = Треба було спершу облити дальшого кролика.
trick-far-first-and-twice = Треба було спершу облити дальшого кролика й використати обидва боки дзеркала в рядку { $row }, стовпці { $column }.
trick-toll = Треба було пройти крізь { $count ->
        [1] статую
       *[other] статуї
    } { $values }.
trick-turns-back = Треба було повернути геть від виходу в рядку { $row }, стовпці { $column }.
obvious-one-more = Очевидному шляху бракує одного дзеркала, у точці `!`.
obvious-crosses = Очевидний шлях перетинає себе в точці `+`.
garden-mirrors = лишилося { $left ->
        [one] { $left } дзеркало
        [few] { $left } дзеркала
       *[other] { $left } дзеркал
    }
garden-attempt = спроба { $attempt }, щонайбільше { $worth }
garden-hits = { $damage ->
        [0] не зачіпає статуй
       *[other] зачіпає статуї на суму { $damage }
    }
garden-last-move = останній хід: { $name }
garden-credits = Дзеркала ставили: { $names }.
garden-code = Сад `{ $code }`
garden-won = ### 💦 Кролика прогнано за { $time }
garden-won-both = ### 💦 Обидва кролики втекли за { $time }
garden-score = Ваш рахунок: { $score }
garden-perfect = ### 🥕 Ідеально, за { $time }
garden-won-at = Перемога зі спроби № { $attempt }.
garden-compare = Ідеальний шлях { $hits }, і в ньому { $mirrors ->
        [one] { $mirrors } дзеркало
        [few] { $mirrors } дзеркала
       *[other] { $mirrors } дзеркал
    }, а у вас { $yours }.
garden-compare-found = Найкращий знайдений шлях { $hits }, і в ньому { $mirrors ->
        [one] { $mirrors } дзеркало
        [few] { $mirrors } дзеркала
       *[other] { $mirrors } дзеркал
    }, а у вас { $yours }.
garden-spares = Він оминає { $count ->
        [1] статую
       *[other] статуї
    } { $values }.
garden-crossed = Струмінь перетнув себе в рядку { $row }, стовпці { $column }.
garden-lost = Гру програно: ваш **рахунок { $score }**.
garden-lost-run = Гру програно.
garden-wrong-exit = Струмінь вийшов у рядку { $row }, стовпці { $column }, а не в правому нижньому куті.
garden-missed-rabbit = Струмінь знайшов вихід, але кролик лишився сухим.
garden-dry-rabbit = Струмінь не влучає в кролика в рядку { $row }, стовпці { $column }.
garden-try-again = `~` — його слід. **Назад** поверне ваші дзеркала.
garden-quit = Садівник здався, і кролик лишається.
garden-answer = Найкращий шлях намальовано вище.
garden-answer-found = Найкращий знайдений шлях намальовано вище.
steer-right = Струмінь іде праворуч рядком { $line }.
steer-left = Струмінь іде ліворуч рядком { $line }.
steer-down = Струмінь іде вниз стовпцем { $line }.
steer-up = Струмінь іде вгору стовпцем { $line }.
describe-size = У саду { $rows ->
        [one] { $rows } рядок
        [few] { $rows } рядки
       *[other] { $rows } рядків
    } і { $columns ->
        [one] { $columns } стовпець
        [few] { $columns } стовпці
       *[other] { $columns } стовпців
    }. Струмінь входить у рядку 1, стовпці 1 і йде праворуч. Він має облити кролика й вийти в рядку { $rows }, стовпці { $columns }.
describe-row = Рядок { $row }: { $pieces }.
describe-rabbit = кролик у стовпці { $column }
describe-statue = статуя { $value } у стовпці { $column }
describe-mirrors = Ваші дзеркала: { $mirrors }.
describe-shot = Дзеркала останнього пострілу: { $mirrors }.
describe-answer = Дзеркала найкращого шляху: { $mirrors }.
describe-slash = слеш, рядок { $row }, стовпець { $column }
describe-backslash = зворотний слеш, рядок { $row }, стовпець { $column }
describe-letter = Літера { $letter }: рядок { $row }, стовпець { $column }.
lesson-title = **Lapin Vorace** · урок { $number } із { $lessons }
lesson-turning = Поверніть струмінь біля літери так, щоб він облив кролика `[R]` і вийшов у правому нижньому куті, а тоді натисніть **Полити**.
lesson-statues = Статуя коштує стільки, скільки на ній написано, тож якщо без неї ніяк, обирайте найдешевшу.
lesson-going-back = Струмінь може йти й ліворуч, і вгору, тож обійдіть статуї та поверніться.
lesson-crossing = Струмінь, що перетнув свою воду, одразу програє, тож підійдіть до цього кролика знизу.
lesson-both-faces = Дзеркало відбиває обома боками: зробіть петлю через кролика й відбийтеся від зворотного боку другого дзеркала.
lesson-two-rabbits = Якщо кроликів два, облити треба обох, у будь-якому порядку, тож почніть із дальшого.
lesson-too-costly = Кролика облито, але статуї в дужках коштують { $damage }, а найкращий шлях коштує { $target }.
lesson-passed = 🥕 Це ідеальний шлях.
lesson-finished = 🥕 Тепер ви знаєте все. Розімніться у легкому саду тут, у каналі. Сад дня йде на час, і зіграти його можна один раз.

daily-title = **Lapin Vorace** · сад дня { $day } · { $grade }
daily-first = У сьогоднішньому саду ви маєте одну гру, на час. Ви тут уперше? Спершу розімніться: це дві хвилини.
daily-over = Сад за { $day } уже закрито, а сьогодні є новий.
daily-clock = одна гра на день, і час уже йде
daily-next = наступний сад { $when }
daily-place = сьогодні { $place } із { $players }
daily-place-then = того дня { $place } із { $players }
daily-fastest = ваш найкращий час (рівень: { $grade })
daily-streak = 🔥 { $days ->
        [one] { $days } день
        [few] { $days } дні
       *[other] { $days } днів
    }
daily-milestone = 🎉 Днів у вашій серії вже { $days }.
rest-day-earned = 🛌 П’ять перемог поспіль дають вихідний: ваша серія переживе один день без перемоги.
rest-day-spent = 🛌 Вихідний витрачено, і ваша серія триває.
daily-overnight = розпочато до півночі: закриється { $when }
daily-confirm-quit = **Здатися в сьогоднішньому саду?** Другої гри не буде, і день вважатиметься програним.
share-result = { $points } за { $time }{ $undos ->
        [0] {""}
        [one] , { $undos } скасування
        [few] , { $undos } скасування
       *[other] , { $undos } скасувань
    }
share-to-copy = Вам не можна писати в цьому каналі, тож ось ваш результат для копіювання:
share-day = сад дня { $day }
share-attempts = { $attempts ->
        [one] { $attempts } спроба
        [few] { $attempts } спроби
       *[other] { $attempts } спроб
    }
post-title = ### 🐇 Сад дня · { $day } · { $grade }
post-intro = Спрямовуйте струмінь води дзеркалами. Кожен має одну гру, хвилини на дві.
post-crowd = ігор: { $players } · ідеальних: { $perfect }
post-usual-time = зазвичай { $time }
post-champion = 👑 Минулий тиждень виграє **{ $name }**: { $points }.
post-champion-by-time = 👑 Минулий тиждень виграє **{ $name }**: { $points }, на { $margin } швидше, ніж { $second }.
post-second = { $name } — { $points }.
post-second-and-third = { $name } — { $points }, { $third } — { $theirs }.
post-yesterday = Учора: { $podium }
post-streak = 🔥 серія сервера: { $days ->
        [one] { $days } день
        [few] { $days } дні
       *[other] { $days } днів
    }
reminder-on = 🔔 Нагадування ввімкнено. Щоденний допис згадуватиме вас тут, якщо ви ще не грали. Воно вимкнеться після трьох згадок без гри або за повторним натисканням.
reminder-off = 🔕 Нагадування вимкнено. Натисніть ще раз, щоб увімкнути.
archive-title = **Lapin Vorace** · ваші сади дня
archive-lost = програно
archive-unfinished = не закінчено
archive-legend = Минулий день іще можна зіграти, поза заліком (`*`).
archive-finders = { $players ->
        [0] Тут у нього ніхто не грав.
       *[other] Тут його знайшли: { $found } із { $players }.
    }
scoreboard-lost = поразка (кролик лишився)
race-title = **Lapin Vorace** · перегони · { $grade }
race-open = Натисніть **Грати**, щоб отримати своє поле з тим самим садом. Вирішують бали, далі час. Перегони закриються { $when }.
race-last-call = ⏳ Усі закінчили. Перегони закриються { $when }, якщо більше ніхто не натисне **Грати**.
race-closes = перегони закриються { $when }
race-confirm-end = { $playing ->
        [0] **Завершити перегони зараз?** Ніхто не грає.
       *[other] **Завершити перегони?** Ніхто більше не зможе ввійти, а ті, хто ще грає, матимуть останню хвилину.
    }
race-ending = ⏳ Перегони закриті для нових учасників і закінчаться { $when }.
race-ended = Перегони закінчено.
race-winner = ### 🏁 Перемагає { $name }
race-winner-forgotten = ### 🏁 Переможець згодом попросив видалити свої дані
race-no-winner = Час вийшов, а кролик досі там.
scoreboard-finished = Фінішувало: { $players }.
race-playing = Грають: { $names }
race-unfinished = Не встигли: { $names }
race-awaited = Чекаємо: { $names }
match-title = **Lapin Vorace** · раунд { $round } із { $rounds } · { $grade }
match-next = Наступний раунд може почати будь-який учасник. Інакше матч закінчиться { $when }.
match-winner = ### 🏁 У матчі перемагає { $name }
match-tie = За рівності вирішує час.
match-confirm-end = **Завершити матч?** Раундів більше не буде, а ті, хто ще грає, отримають останню хвилину.
duel-title = **Lapin Vorace** · дуель · { $grade }
duel-open = { $challenger } викликає гравця { $opponent }. Дуель закриється { $when }.
duel-closes = дуель закриється { $when }
duel-played = { $name }: гру зіграно.
duel-called-off = Дуель скасовано.
duel-unplayed = У дуелі немає переможця: одна зі сторін не зіграла.
duel-confirm-end = **Скасувати дуель?** Вона нікому не зарахується.

## Records

stats-title = **{ $name }**: результати на цьому сервері
stats-lcr = **LCR**: { $games ->
        [one] { $games } гра
        [few] { $games } гри
       *[other] { $games } ігор
    }, перемог: { $won } (у залік: { $ranked }); випадок дав би { $chance }
stats-lapin = **Сади**: зіграно { $games }, виграно { $won }, ідеально { $perfect }
stats-daily = **Сади дня**: зіграно { $games }, виграно { $won }, ідеально { $perfect }
stats-races = **Перегони**: зіграно { $games }, виграно { $won }
stats-streak = **Серія**: зараз { $current }, рекорд { $best }
stats-times = Ідеальний сад дня: рекорд { $best }, зазвичай { $usual }
stats-rest-day = 🛌 вихідний у запасі
stats-nothing = Тут іще немає закінчених ігор. Почніть із `/lapin daily` або `/lcr start`.
period-today = сьогодні
period-week = цей тиждень
period-last-week = минулий тиждень
period-all = увесь час
leaders-lcr = **Рейтинг LCR** · { $period }
leaders-lcr-legend = Перемоги в залік: від двох людей, від 3 фішок і чесні кубики.
leaders-lcr-empty = Перемог у залік поки немає. Зберіться вдвох і введіть `/lcr start`.
leaders-wins = { $wins } пер.
leaders-points = { $points } б.
leaders-lapin = **Рейтинг Lapin Vorace** · { $period }
leaders-lapin-legend = Бали за ідеальні сади: легкий 1, середній 2, складний 3, експертний 4.
leaders-lapin-empty = Ідеальних садів поки немає. `/lapin new` створить новий.
leaders-daily = **Рейтинг саду дня** · { $period }
leaders-daily-legend = Кожен день дає до 100 балів. Далі враховується час.
leaders-daily-empty = Сад дня ще ніхто не закінчив. Спробуйте `/lapin daily`.
forget-question = Це видалить ваші результати, серії, сади й нагадування на всіх серверах, а ваші місця в LCR віддасть CPU. Скасувати не можна. Якщо ви грали сьогоднішній сад або поточні перегони, бот запам’ятає лише цей факт, до їх завершення.
forget-done = Готово. Бот більше нічого про вас не зберігає, крім участі в сьогоднішньому саді чи поточних перегонах, до їх завершення.
admin-settings =
    {""}**Щоденний допис**: { $daily }
    {""}**Мова ігор**: { $language }
    {""}**Правила LCR**: { $rules }
admin-daily-off = вимкнено. `/admin setup daily: True` увімкне його в цьому каналі.
admin-daily-on = у { $channel } о { $hour }:00 ({ $zone }).
admin-next = Наступний вийде { $when }.
admin-next-try = Потім `/admin setup daily: True` повторить спробу, а сам бот зробить це { $when }.
admin-resting = Він на паузі, доки хтось тут не зіграє сад дня.
admin-last-posted = Допис за { $day } вийшов.
admin-last-pending = Discord не підтвердив допис за { $day }.
admin-last-missing = ⚠️ Допису за { $day } немає. { $cure }
cure-permission = Надайте ботові дозвіл **{ $permission }** у налаштуваннях того каналу.
cure-not-in-server = На цьому сервері є лише його команди. Запросіть самого бота за посиланням його власника.
cure-not-in-thread = Його немає в цій приватній гілці: згадайте його тут, щоб додати.
cure-locked = Гілку заблоковано: розблокуйте її або оберіть інший канал.
cure-blocked = Його заблокував Автомод. Модератор побачить, яким правилом, у налаштуваннях Автомода.
cure-deleted = Його видалено. `/admin setup daily: True` поверне сьогоднішній.
cure-other = Discord цього не дозволив. Спробуйте ще раз або попросіть власника бота переглянути журнал.
permission-view = Переглядати канал
permission-send = Надсилати повідомлення
permission-send-in-threads = Надсилати повідомлення в гілках
admin-at-once = одразу
admin-any-language = мова того, хто починає гру
admin-unrank-question = Це видалить усі результати гравця **{ $name }** на цьому сервері. Скасувати не можна.
admin-unrank-done = Готово. Результати гравця тут видалено.

## Help. {""} lets a line begin with an asterisk.

help-lcr =
    {""}**LCR**: збережіть фішки найдовше, і банк ваш.
    Кидайте по кубику за кожну фішку, але не більше трьох. L ⬅️ віддає фішку ліворуч, R ➡️ праворуч, C 💰 у банк. Крапка ⚪ лишає її вам.
    { $picture }
    {""}**на виліт**: без фішок ви вибуваєте. **класика**: отримавши фішку, ви знову в грі. **із джокером**: W 🃏 забирає фішку в суперника, а три W забирають банк.
    Якщо час вийде, бот кине за вас. Вибули чи просто дивитеся? Зробіть **Прогноз**.

    { $start } відкриє стіл, а { $join } займе місце. Грайте кнопками або через { $roll }. { $show } перенесе поле вниз, а { $stop } закінчить гру.
help-lcr-picture =
    Бен кидає L C .
    Ада ooo   ->  oooo
    Бен ooo   ->  o
    банк      ->  o
help-lapin =
    {""}**Lapin Vorace**: струмінь входить ліворуч угорі. Повертайте його дзеркалами, щоб він облив кролика `[R]` і вийшов праворуч унизу. { $learn } навчить за дві хвилини.
    { $picture }
    Літери показують, куди можна поставити наступне дзеркало: тут виграє `a →`, а тоді **Полити**. Можна й ввести `3 2 \` (рядок, стовпець, дзеркало) через { $mirror }.
    Статуя коштує своє число, а промах коштує спроби. Дзеркало має два боки. Струмінь, що перетнув себе, одразу програє.

    { $new } створить сад. { $daily } — одна гра в залік на день, а { $race } влаштує перегони для всього каналу.
welcome = Спрямуйте струмінь води на кролика: щодня нова головоломка. Або кидайте кубики всім каналом.
help-more = Виберіть гру в { $help }, щоб дізнатися правила. { $stats } і { $leaderboard } покажуть результати.
help-describe = Для читачів екрана { $describe } опише словами будь-який сад чи урок.
help-data = Бот зберігає ваш ID у Discord, відображуване ім’я, ігри та результати й не читає повідомлень. { $forget } видалить усе.

## Refusals

refuse-game-gone = Цієї гри давно немає. Почніть нову через `/lcr start` або `/lapin new`.
refuse-game-over = Цю гру закінчено. Почніть нову через `/lcr start` або `/lapin new`.
refuse-clash = `{ $one }` і `{ $other }` несумісні. Приберіть щось одне.
refuse-range = Значення `{ $option }` має бути від { $least } до { $most }.
refuse-too-fast = Забагато запитів одразу. Спробуйте { $when }.
refuse-busy = Бот зараз дуже зайнятий, тож нічого не змінилося. Спробуйте за кілька секунд.
refuse-too-many-games = Бот уже веде стільки ігор, скільки може. Спробуйте за кілька хвилин.
refuse-servers-only = Рейтинги й чужі результати належать серверу, тож запитайте там. Ваша `/stats` працює й тут.
refuse-may-not-write = Вам не можна писати в цьому каналі, тож бот нічого тут за вас не опублікує. Грайте в іншому каналі або в особистих повідомленнях із ботом.
refuse-unknown-command = Бот не знає такої команди чи значення. Перезапустіть Discord і знову оберіть зі списку.
refuse-option = Бот не може прочитати один із параметрів ({ $reason }). Перезапустіть Discord і знову оберіть команду зі списку.
refuse-no-lcr = У цьому каналі немає гри LCR. `/lcr start` відкриє її.
refuse-lcr-here = У цьому каналі вже є гра LCR. `/lcr join` посадить вас за стіл, а `/lcr show` перенесе її вниз; якщо ніхто не ходить, її можна буде замінити { $when }.
refuse-not-seated = Ви не за цим столом. **Сісти** дасть вам місце — у реванші, якщо гра вже триває.
refuse-already-seated = Ви вже за цим столом.
refuse-already-waiting = Ви вже записані на реванш. `/lcr leave` прибере вас зі списку.
refuse-table-full = Стіл повний: 25 місць. Приберіть CPU або почніть гру в іншому каналі.
refuse-too-few = Для LCR треба щонайменше двоє гравців. Зачекайте на когось або натисніть **Додати CPU**.
refuse-no-cpu = Тут немає CPU, якого можна прибрати.
refuse-host-only = Поки що це може лише хост. Будь-хто за столом зможе { $when }.
refuse-not-started = Гра ще не почалася. Хост натискає **Почати**.
refuse-not-your-turn = Зараз не ваш хід: кидає { $name }.
refuse-pick-pending = { $name } спершу вибирає на полі, у кого забрати фішку.
refuse-nothing-to-take = На цьому місці немає фішок. Оберіть інше.
refuse-knocked-out = Ви вибули з цієї гри, але місце на реванш за вами. Тим часом можна зробити **Прогноз** або натискати **Далі** на ході CPU.
refuse-still-in = Ви ще в грі. Прогнози роблять глядачі й ті, хто вибув.
refuse-already-predicted = Ви вже зробили прогноз на цю гру.
refuse-too-many-predictions = У цю гру більше не вміщується прогнозів. Спробуйте в наступній.
refuse-not-a-candidate = Це місце вибуло. Натисніть **Прогноз** іще раз і оберіть інше.
refuse-may-not-stop = Зупинити гру може лише хост або модератор. Якщо ніхто не ходить, будь-хто зможе { $when }.
refuse-timer = `timer` — від 5 до 600 секунд або 0, щоб грати без нього.
refuse-face = Грань { $place } у `faces` — це { $piece }. Використовуйте L, C, R і крапки, як у `LCR...`.
refuse-face-count = Кубик має від 2 до 20 граней, а у `faces` їх { $count }. Спробуйте `LCR...`.
refuse-no-center = У `faces` потрібна C, інакше жодна фішка не покине гру. Спробуйте `LCR...`.
refuse-no-garden = У вас немає саду в цьому каналі. `/lapin new` створить його.
refuse-garden-here = У вас тут уже є сад. `/lapin show` перенесе його вниз, а `/lapin quit` закінчить.
refuse-shared-garden-here = У цьому каналі вже є сад для всіх. Долучайтеся або приберіть `together`; якщо ніхто не ходить, його можна буде замінити { $when }.
refuse-not-your-garden = У цьому саду грає { $name }. `/lapin new` створить ваш власний.
refuse-may-not-quit = Закінчити цей сад може лише { $name } або модератор. `/lapin new` створить ваш власний.
refuse-outside = Рядок { $row }, стовпець { $column } — за межами саду. Рядки йдуть від 1 до { $rows }, стовпці від 1 до { $columns }.
refuse-on-rabbit = У рядку { $row }, стовпці { $column } сидить кролик. Оберіть порожню клітинку.
refuse-on-statue = У рядку { $row }, стовпці { $column } стоїть статуя { $value }. Оберіть порожню клітинку.
refuse-no-mirrors-left = Бракує дзеркал: у цьому саду їх { $mirrors }. Спершу приберіть одне.
refuse-too-long = Тут понад 1000 символів. Надішліть щось коротше.
refuse-unreadable = Не вдається прочитати { $piece }. Укажіть рядок, стовпець і дзеркало: `1 2 \` або `1 2 \, 6 2 /`.
refuse-unclear = Незрозуміло, що означає { $piece }. Укажіть рядок, стовпець і дзеркало: `1 2 \` або `1 2 \, 6 2 /`.
refuse-letter = Літери потрібні для кнопок. `{ $letter }` — це рядок { $row }, стовпець { $column }, тож введіть `{ $row } { $column } \` або `{ $row } { $column } /`.
refuse-letter-unknown = Літери потрібні для кнопок. Введіть рядок, стовпець і дзеркало, наприклад `1 2 \`.
refuse-both-slants = Для рядка { $row }, стовпця { $column } указано і `/`, і `\`. Залиште одне, наприклад `1 2 \`.
refuse-nothing-typed = Укажіть місце: рядок, стовпець і дзеркало, наприклад `1 2 \`.
refuse-overtaken = Поки ви друкували, хтось зробив хід, і ваше розставлення стерло б його. Погляньте на поле й натисніть **Ввести**: ваш текст збережено.
refuse-no-mirror-at = У рядку { $row }, стовпці { $column } немає дзеркала. Спершу вказуйте рядок, наприклад `1 2`.
refuse-no-mirror-placed = Спершу поставте дзеркало: стрілкою або через `/lapin mirror 1 2 \`.
refuse-nothing-to-undo = Скасовувати нічого.
refuse-no-challenge-hints = У саду дня та в перегонах порад немає. Тренуйтеся через `/lapin new`.
refuse-code = Це не код саду: { $reason }. Код має такий вигляд: `6x5-dbcccebccdbbee`.
code-not-found = потрібні розмір, дефіс і літери
code-several = їх більше ніж один
code-size = рядків і стовпців може бути від 3 до 16
code-length = літер після дефіса має бути { $expected }, а їх { $found }
code-outside = { $piece } — за межами саду
code-shared = { $piece } ставить дві речі в одну клітинку
refuse-unwinnable = У цьому саду не можна перемогти: жоден шлях не обливає кролика й не веде до виходу. Перевірте код або приберіть його, щоб отримати новий сад.
refuse-unsolved = За відведений час виграшного шляху не знайшлося. Спробуйте інший код або приберіть його, щоб отримати новий сад.
refuse-not-dealt = За відведений час не знайшлося саду, гідного цього рівня. Попросіть іще раз.
refuse-still-playing = Спершу закінчіть цей сад.
refuse-already-shared = Ви вже поділилися тут цим результатом. Завтра буде новий сад.
refuse-challenge-open = Це сьогоднішній сад дня, або в ньому тривають перегони. Код запрацює після закриття.
refuse-played-today = Сьогодні ви вже грали. Наступний сад з’явиться { $when }.
refuse-race-here = У цьому каналі вже тривають перегони: натисніть під ними **Грати**. Вони закриються { $when }.
refuse-race-full = Перегони заповнено: 100 учасників. Почніть нові в іншому каналі через `/lapin race`.
refuse-race-ending = Перегони закриті для нових учасників. Вони закінчаться { $when }, і тоді **Нові перегони** почнуть наступні.
refuse-raced-already = У цих перегонах ви вже грали. Приходьте на наступні.
refuse-may-not-end = Завершити перегони може лише той, хто їх почав, або модератор.
refuse-not-a-racer = Наступний раунд можуть почати лише учасники цього матчу. Тоді й ви зможете натиснути **Грати**.
refuse-not-your-duel = Це дуель двох інших гравців. Свою можна почати через `/lapin duel`.
refuse-duel-in-dm = Дуель публікується для двох, тож почніть її на спільному сервері.
refuse-duel-self = Себе викликати не можна. Виберіть когось іншого або спробуйте `/lapin new`.
refuse-duel-bot = Бот не може грати в дуелі. Виберіть людину.
refuse-duel-open = У вас двох уже є відкрита дуель. Вона закриється { $when }.
refuse-too-many-duels = Відкритих дуелей у вас уже { $most }, більше не можна. Дограйте одну або натисніть у ній **Завершити**.
refuse-duel-under-way = Обидві сторони вже почали, тож дуель дограється.
refuse-answer-sealed = Ігри в цьому саду ще йдуть у залік. Відповідь відкриється { $when }.
refuse-no-daily-that-day = Того дня саду не було: бот не працював. `/lapin daily` відкриє сьогоднішній.
refuse-too-many-reminders = Нагадувань на цьому сервері вже { $most }, більше не можна. Натомість увімкніть сповіщення цього каналу.
refuse-cannot-post = Бот не може писати тут, тож нічого не змінилося. { $cure }
refuse-admins-only = Для цього потрібен дозвіл «Керувати сервером», і лише на сервері.

## The terminal

terminal-welcome = Ласкаво прошу до моєї дивовижної гри
terminal-statues = Скільки статуй поставити?
terminal-mirrors = Скільки дзеркал ви хочете?
terminal-good-luck =
    Щасти вам прогнати кролика, у цій грі у вас дзеркал: { $mirrors }.
    А ось ваш сьогоднішній сад:
terminal-menu =
    Що ви хочете зробити?
    1: пустити воду
    2: додати дзеркало
    3: вийти з гри
terminal-row = У який рядок додати дзеркало?
terminal-column = У який стовпець додати дзеркало?
terminal-slant = Яке дзеркало додати? / чи \?
terminal-won = Вітаємо, ваш рахунок: { $score }
terminal-lost = { $mishap } Ви програли, ваш рахунок: { $score }
terminal-try-again = { $mishap } Спробуйте знову: усі дзеркала знов у вас.
terminal-no-mirrors-left = Дзеркал не лишилося. Замініть одне з поставлених або пустіть воду.
terminal-not-a-mirror = Відповідайте / або \.
terminal-range = Введіть число від { $least } до { $most }.
terminal-goodbye = До побачення.
terminal-name = Ім’я гравця { $number } (Enter, якщо більше нікого немає):
terminal-cpus = Скільки CPU?
terminal-enter = Кидає { $name }. Натисніть Enter, щоб продовжити.
terminal-take = З якого місця взяти фішку?
terminal-not-an-opponent = Введіть один із номерів місць вище.
terminal-winner = { $name } перемагає й забирає { $chips ->
        [one] { $chips } фішку
        [few] { $chips } фішки
       *[other] { $chips } фішок
    } за { $throws ->
        [one] { $throws } кидок
        [few] { $throws } кидки
       *[other] { $throws } кидків
    }.

## Slash commands: 100 characters at most. A choice begins with its English word.

command-lcr = LCR, гра в кості для всього каналу
command-lcr-start = Відкрити стіл і стати хостом
command-lcr-start-cpus = Скільки CPU посадити
command-lcr-start-chips = Фішки в кожного на початку; менше ніж 3 — поза заліком
command-lcr-start-rules = За якими правилами грати
command-lcr-start-dice = Скільки кубиків кидати за хід
command-lcr-start-faces = Спільний кубик: від 2 до 20 знаків L, C, R і крапок, як LCR... (поза заліком)
command-lcr-start-cheat = Хост кидає обтяжений кубик, і всі про це знають (поза заліком)
command-lcr-start-timer = Секунд на хід: від 5 до 600 або 0 без обмеження
command-lcr-start-seed = Те саме зерно й ті самі гравці дають ту саму гру (поза заліком)
command-lcr-join = Зайняти місце, повернутися на своє або записатися на реванш
command-lcr-leave = Вийти з-за столу; посеред гри вас замінить CPU
command-lcr-roll = Кинути у свій хід, продовжити на ході CPU або почати гру
command-lcr-show = Знову надіслати поле в кінець каналу
command-lcr-odds = Шанс кожного гравця на перемогу відтепер
command-lcr-stop = Закінчити гру без результату
command-lapin = Lapin Vorace, головоломка з дзеркалами, струменем води та кроликом
command-lapin-new = Створити сад
command-lapin-new-statues = Скільки статуй, а отже, і рядків (поза заліком)
command-lapin-new-mirrors = Скільки дзеркал, а отже, і стовпців (поза заліком)
command-lapin-new-difficulty = Готовий розмір і рівень; типово легкий
command-lapin-new-garden = Код саду, наприклад 6x5-dbcccebccdbbee (поза заліком)
command-lapin-new-together = Дозволити ходити всім у каналі (поза заліком)
command-lapin-mirror = Поставити одне або кілька дзеркал
command-lapin-mirror-at = Рядок, стовпець, потім / або \ (чи f або b). Наприклад: 1 2 \, 6 2 b
command-lapin-remove = Прибрати дзеркало
command-lapin-remove-at = Рядок і стовпець. Наприклад: 1 2
command-lapin-fire = Пустити воду
command-lapin-undo = Скасувати один хід
command-lapin-hint = Підказка, а далі наступна потрібна кнопка (поза заліком)
command-lapin-show = Знову надіслати ваш сад у кінець каналу
command-lapin-quit = Здатися й побачити найкращий шлях
command-lapin-describe = Ваш сад словами, для читачів екрана
command-lapin-daily = Зіграти сьогоднішній сад, один на всіх
command-lapin-daily-days_ago = Минулий день, до 30 днів тому (поза заліком)
command-lapin-race = Влаштувати в каналі перегони одним садом
command-lapin-race-difficulty = Рівень; типово середній
command-lapin-race-minutes = Скільки вони відкриті; типово, доки всі не закінчать, або 5 хвилин
command-lapin-race-rounds = Скільки садів, до 7; більше одного — це матч
command-lapin-duel = Викликати одного гравця на сад, який треба пройти за добу
command-lapin-duel-opponent = Кого викликати
command-lapin-duel-difficulty = Складність; типово середня
command-lapin-learn = Навчитися грати в шести крихітних садах
command-lapin-learn-lesson = З якого уроку почати, від 1 до 6
command-lapin-archive = Ваші підсумки за останні 25 днів і меню, щоб відкрити один із них
command-stats = Результати гравця на цьому сервері
command-stats-player = Чиї результати; типово ваші
command-leaderboard = Найкращі гравці цього сервера
command-leaderboard-game = Яка гра; типово сад дня
command-leaderboard-period = За який час; типово цей тиждень
command-help = Як грати і що зберігає бот
command-help-game = Яку гру пояснити
command-forget = Видалити все, що бот про вас зберігає
command-admin = Налаштування цього сервера
command-admin-setup = Змінити налаштування або, без параметрів, переглянути їх
command-admin-setup-daily = Щодня публікувати сад дня в цьому каналі
command-admin-setup-hour = Година допису за часовим поясом бота; спочатку 9
command-admin-setup-language = Мова спільних полів
command-admin-setup-rules = Правила LCR, якщо в /lcr start їх не вказано
command-admin-unrank = Видалити результати учасника на цьому сервері
command-admin-unrank-player = Чиї результати
choice-knockout = knockout: на виліт, без фішок ви вибуваєте
choice-classic = classic: класика, отримавши фішку, ви знову в грі
choice-wild = wild: із джокером, класика, а W забирає фішки
choice-three = three: по одному на фішку, не більше трьох
choice-all-dice = all: по одному на кожну фішку
choice-easy = easy: легкий, 6 на 5, кілька поворотів
choice-medium = medium: середній, 7 на 7, очевидний шлях не годиться
choice-hard = hard: складний, 9 на 8, два кролики
choice-expert = expert: експертний, 9 на 8, два кролики й усі хитрощі
choice-lcr = lcr: гра в кості
choice-lapin = lapin: садова головоломка
choice-daily = daily: сад дня
choice-today = today: сьогодні
choice-week = week: з понеділка
choice-all-time = all: за весь час
choice-last-week = last week: минулий тиждень, з понеділка по неділю
choice-language-auto = auto: мова того, хто починає гру
