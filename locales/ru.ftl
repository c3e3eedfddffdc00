# Russian. Model-written: docs/development.md says how to correct it.

## Both games

ranked = в зачёт
unranked = вне зачёта
language-name = Русский
decimal-mark = {","}
percent = { $number }%
points = { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    }
ordinal = { $number }-е
list-comma = {", "}
clause-comma = {", "}
sentence-gap = {" "}
date = { $day }.{ $month }.{ $year }
list-and = { $others } и { $last }
list-more = ещё { $more }
board-moved = Это поле перенесено ниже.
closed-stopped = Игра остановлена.
closed-deserted = Все ушли.
closed-replaced = Игра простаивала, и её заменили.
closed-idle = Игра закрыта: сутки не было ходов.
closed-time-up = Время вышло.
sorry-not-saved = Извините, сохранённые игры сейчас недоступны боту, поэтому ничего не изменилось. Повторите чуть позже.
sorry-unsure = Извините, бот потерял связь с сохранёнными играми и не знает, засчитан ли ход. Скоро это покажет `/lcr show` или `/lapin show`.
sorry-damaged = Извините, сохранённые игры этого канала повреждены. Попробуйте другой канал и сообщите владельцу бота.
sorry-upgrading = Извините, бот обновляется, поэтому ничего не изменилось. Повторите через несколько минут.
sorry-broken = Извините, у бота что-то пошло не так. Повторите; `/lcr show` или `/lapin show` вернёт ваше поле.
board-not-posted = Ход засчитан, но Discord не показал поле. `/lcr show` или `/lapin show` отправит его снова.
board-below = Готово.
sorry-slow = Извините, открывалось слишком долго. Нажмите ещё раз.

## Buttons and menus.

button-join = Сесть
button-leave = Выйти
button-add-cpu = Добавить CPU
button-remove-cpu = Убрать CPU
button-start = Начать
button-start-with-cpus = Начать с CPU
button-cancel = Отмена
button-roll = Бросить
button-continue = Дальше
button-skip = Пропустить CPU
button-odds = Шансы
button-predict = Прогноз
button-rematch = Реванш
button-fire = Полить
button-fire-anyway = Всё равно полить
button-undo = Назад
button-type = Ввод
button-hint = Подсказка
button-quit = Сдаться
button-new-garden = Новый сад
button-best-route = Лучший путь
button-obvious-route = Очевидный путь
button-my-route = Мой путь
button-share = Поделиться
button-confirm = Подтвердить
button-keep-playing = Играть дальше
button-play = Играть
button-play-today = Сегодняшний сад
button-yesterday = Вчера
button-remind = Напоминать
button-end = Завершить
button-next = Далее
button-easy-garden = Лёгкий сад
button-try-again = Ещё раз
button-new-race = Новая гонка
button-next-round = Следующий раунд
button-new-public-garden = Новый сад, в канале
button-learn = Обучение
button-race = Гонка
button-dice = Кубики
button-post-here = Публиковать сад дня здесь
button-warm-up = Разминка
button-start-the-clock = Запустить часы
button-play-unranked = Играть вне зачёта
menu-take = У кого взять фишку…
menu-seat = { $seat }: { $name } ({ $chips ->
        [one] { $chips } фишка
        [few] { $chips } фишки
       *[other] { $chips } фишек
    })
menu-rules = Правила: { $rules }
menu-knockout = на вылет: без фишек вы выбываете
menu-classic = классика: получив фишку, вы снова в игре
menu-wild = с джокером: классика, а W забирает фишки
menu-predict = Кто победит…
menu-steer = Повернуть { $arrows } в клетке…
menu-archive = Открыть день…
route-title = Введите зеркала
route-label = Строка, столбец, затем / или \ (f или b)

## LCR

lcr-lobby-title = **LCR** · { $rules } · сбор, занято { $seats } из 25 мест
rules-knockout = на вылет
rules-classic = классика
rules-wild = с джокером
lcr-last-winner = Реванш! Победитель прошлой игры: { $name }.
lcr-rules-knockout = На вылет: у каждого { $chips ->
        [one] { $chips } фишка
        [few] { $chips } фишки
       *[other] { $chips } фишек
    }. Кто потеряет все, выбывает; последний оставшийся забирает банк.
lcr-rules-classic = Классика: у каждого { $chips ->
        [one] { $chips } фишка
        [few] { $chips } фишки
       *[other] { $chips } фишек
    }. Без фишек вы ждёте, пока вам передадут одну; последний с фишками забирает банк.
lcr-rules-wild = С джокером: у каждого { $chips ->
        [one] { $chips } фишка
        [few] { $chips } фишки
       *[other] { $chips } фишек
    }. Как в классике, но W забирает фишку у соперника, а три W забирают банк.
lcr-dice-all = по кубику на каждую фишку
lcr-faces = грани `{ $faces }`
lcr-cheat = { $name } жульничает с утяжелённым кубиком
lcr-seeded = с сидом ({ $seed })
lcr-timer = { $seconds } с на ход
lcr-try-classic = Большой стол! По классическим правилам никто не выбывает после одного броска.
lcr-lobby-alone = Нажмите **Сесть**, чтобы играть. { $host } может начать и сейчас, против трёх CPU.
lcr-lobby-ready = Нажмите **Сесть**, чтобы играть. { $host } нажмёт **Начать**, когда все соберутся.
lcr-closed = **LCR** · { $why } `/lcr start` откроет новый стол.

lcr-title = **LCR** · { $rules } · бросок { $throws }
# These five stand inside a board: six characters at most, or four before a number.
lcr-out = вылет
lcr-pot = банк { $chips }
lcr-tag-host = хост
lcr-tag-away = афк
lcr-tag-left = CPU
lcr-how = ⬅️ отдаёт фишку налево, ➡️ направо, 💰 в банк. При ⚪ она остаётся.
lcr-untold = { $throws ->
        [one] после { $throws } прошлого броска:
        [few] после { $throws } прошлых бросков:
       *[other] после { $throws } прошлых бросков:
    }
lcr-rolled = { $name } бросает { $dice }: { $moves }.
lcr-rolled-out = { $name } бросает { $dice }: { $moves }. { $name } выбывает.
lcr-rolled-for = CPU бросает { $dice } за игрока { $name }: { $moves }.
lcr-rolled-for-out = CPU бросает { $dice } за игрока { $name }: { $moves }. { $name } выбывает.
lcr-to-left = (налево) { $name } получает { $chips ->
        [1] фишку
        [one] { $chips } фишку
        [few] { $chips } фишки
       *[other] { $chips } фишек
    }
lcr-to-right = (направо) { $name } получает { $chips ->
        [1] фишку
        [one] { $chips } фишку
        [few] { $chips } фишки
       *[other] { $chips } фишек
    }
lcr-to-pot = { $chips ->
        [1] фишка
        [one] { $chips } фишка
        [few] { $chips } фишки
       *[other] { $chips } фишек
    } в банк
lcr-taken = { $name } теряет { $chips ->
        [1] фишку
        [one] { $chips } фишку
        [few] { $chips } фишки
       *[other] { $chips } фишек
    }
lcr-pot-taken = { $chips ->
        [0] три джокера, но банк пуст
        [one] три джокера забирают из банка { $chips } фишку
        [few] три джокера забирают из банка { $chips } фишки
       *[other] три джокера забирают из банка { $chips } фишек
    }
lcr-kept = отдавать нечего
lcr-wild-pending = остался джокер
lcr-to-roll = Бросает { $name }{ $timer }.
lcr-to-pick = { $name } выбирает, у кого взять фишку{ $timer }.
lcr-to-continue = Сейчас ходит { $name }: нажмите **Дальше**{ $timer }.
lcr-automatic = (автоматически { $when })
lcr-paused = Пауза: все отошли. Нажмите **Дальше**, чтобы вернуться на своё место.
lcr-waiting = { $others ->
        [0] { $name } ждёт реванша.
       *[other] { $name } и ещё { $others } ждут реванша.
    }
lcr-winner = ### 🏆 { $name } выигрывает { $chips ->
        [one] { $chips } фишку
        [few] { $chips } фишки
       *[other] { $chips } фишек
    }
lcr-place = { $place }-е место: { $name }
lcr-called = 🔮 Верный прогноз: { $names }.
lcr-called-at = { $name } при { $chance }
lcr-tally = Счёт побед: { $tally }
lcr-lowest = шанс победителя падал до { $lowest }
lcr-reminder = { $name }, ваш ход, и половина времени уже прошла.
lcr-reminder-late = { $name }, время вышло, и бот бросил за вас. Пропустите и следующий ход — вас отметят как отошедшего.
lcr-rematch-call = { $names }: для вас оставлено место.
lcr-predict = Кто победит? У вас одна попытка, и её никто не увидит, если вы не угадаете.
lcr-predicted = Ваш прогноз: { $name }. Если угадаете, об этом скажет итоговое поле.

odds-title = **LCR** · каждое место, его (фишки) и шанс на победу с этого момента
odds-title-lobby = **LCR** · шанс каждого места на победу (места перемешиваются в начале)
odds-exact = Точный расчёт. Ожидаемое число бросков до конца: { $throws }.
odds-estimate = Оценка по симуляции, с точностью ±{ $margin } п. п. Ожидаемое число бросков до конца: около { $throws }.

## Lapin Vorace

grade-easy = лёгкий
grade-medium = средний
grade-hard = сложный
grade-expert = экспертный
garden-title = **Lapin Vorace** · { $about }
garden-together = для всех
garden-goal = Облейте кролика `[R]` и выйдите в правый нижний угол. Статуя стоит своё число. Пересечёте струю — проиграете.
garden-two-rabbits = Кроликов два, и струя должна облить обоих.
garden-learn = Впервые здесь? Попробуйте `/lapin learn`.
garden-target = Цена статуй: **минимум { $best }**
garden-target-so-far = Цена статуй: пока { $damage }, **минимум { $best }**
garden-target-found = Цена статуй: **{ $best }** на лучшем найденном пути
garden-crossing = ⚠️ Линия пересекает себя в `+`.
garden-strays = ⚠️ Струя идёт мимо выхода, а зеркал не осталось.
garden-dry = Струя доходит до выхода, но кролик остаётся сухим.
garden-will-cross = Струя пересечёт себя в `+`, и вы сразу проиграете.
garden-will-stray = Струя выйдет в строке { $row }, столбце { $column }, а не в правом нижнем углу.
garden-will-miss = Струя не обольёт кролика.
garden-will-cost = Струя заденет статуи ценой { $damage } и принесёт { $worth }.
garden-after-a-miss = После промаха вы получите самое большее { $worth }.
garden-worth-score = счёт { $score }
garden-confirm-fire = **Всё равно полить?**
garden-confirm-quit = **Сдаться в этом саду?**
hint-from-the-right = 💡 Струя подходит к кролику справа.
hint-from-below = 💡 Струя подходит к кролику снизу.
hint-first-rabbit = 💡 Сначала облейте кролика в строке { $row }, столбце { $column }.
hint-both-faces = 💡 Одно зеркало работает обеими сторонами.
hint-toll = 💡 Струя задевает { $count ->
        [1] статую
       *[other] статуи
    } { $values }.
hint-tangle = 💡 Заманчивый путь пересекает собственную воду. Ищите другой.
hint-one-short = 💡 Очевидному пути не хватает одного зеркала. Попробуйте повернуть влево или вверх.
hint-undo = 👉 Нажмите **Назад**: одно из зеркал не на лучшем пути.
hint-steer = 👉 Теперь **{ $label }**: строка { $row }, столбец { $column }.
hint-type = 👉 Нажмите **Ввод** и добавьте `{ $typed }`.
hint-fire = 👉 Путь готов. Нажмите **Полить**.
trick-used-twice = Нужно было использовать обе стороны зеркала в строке { $row }, столбце { $column }.
trick-far-first = Нужно было сначала облить дальнего кролика.
trick-far-first-and-twice = Нужно было сначала облить дальнего кролика и использовать обе стороны зеркала в строке { $row }, столбце { $column }.
trick-toll = Нужно было пройти сквозь { $count ->
        [1] статую
       *[other] статуи
    } { $values }.
trick-turns-back = Нужно было повернуть прочь от выхода в строке { $row }, столбце { $column }.
obvious-one-more = Очевидному пути не хватает одного зеркала, в точке `!`.
obvious-crosses = Очевидный путь пересекает себя в точке `+`.
garden-mirrors = осталось { $left ->
        [one] { $left } зеркало
        [few] { $left } зеркала
       *[other] { $left } зеркал
    }
garden-attempt = попытка { $attempt }, максимум { $worth }
garden-hits = { $damage ->
        [0] не задевает статуй
       *[other] задевает статуи на сумму { $damage }
    }
garden-last-move = последний ход: { $name }
garden-credits = Зеркала ставили: { $names }.
garden-code = Сад `{ $code }`
garden-won = ### 💦 Кролик убежал за { $time }
garden-won-both = ### 💦 Оба кролика убежали за { $time }
garden-score = Ваш счёт: { $score }
garden-perfect = ### 🥕 Идеально, за { $time }
garden-won-at = Победа с попытки № { $attempt }.
garden-compare = Идеальный путь { $hits }, и в нём { $mirrors ->
        [one] { $mirrors } зеркало
        [few] { $mirrors } зеркала
       *[other] { $mirrors } зеркал
    }, а у вас { $yours }.
garden-compare-found = Лучший найденный путь { $hits }, и в нём { $mirrors ->
        [one] { $mirrors } зеркало
        [few] { $mirrors } зеркала
       *[other] { $mirrors } зеркал
    }, а у вас { $yours }.
garden-spares = Он обходит { $count ->
        [1] статую
       *[other] статуи
    } { $values }.
garden-crossed = Струя пересекла себя в строке { $row }, столбце { $column }.
garden-lost = Игра проиграна: ваш **счёт { $score }**.
garden-lost-run = Игра проиграна.
garden-wrong-exit = Струя вышла в строке { $row }, столбце { $column }, а не в правом нижнем углу.
garden-missed-rabbit = Струя нашла выход, но кролик остался сухим.
garden-dry-rabbit = Струя не попадает в кролика в строке { $row }, столбце { $column }.
garden-try-again = `~` — её след. **Назад** вернёт ваши зеркала.
garden-quit = Садовник сдался, и кролик остаётся.
garden-answer = Лучший путь нарисован выше.
garden-answer-found = Лучший найденный путь нарисован выше.
steer-right = Струя идёт вправо по строке { $line }.
steer-left = Струя идёт влево по строке { $line }.
steer-down = Струя идёт вниз по столбцу { $line }.
steer-up = Струя идёт вверх по столбцу { $line }.
describe-size = В саду { $rows ->
        [one] { $rows } строка
        [few] { $rows } строки
       *[other] { $rows } строк
    } и { $columns ->
        [one] { $columns } столбец
        [few] { $columns } столбца
       *[other] { $columns } столбцов
    }. Струя входит в строке 1, столбце 1 и идёт вправо. Она должна облить кролика и выйти в строке { $rows }, столбце { $columns }.
describe-row = Строка { $row }: { $pieces }.
describe-rabbit = кролик в столбце { $column }
describe-statue = статуя { $value } в столбце { $column }
describe-mirrors = Ваши зеркала: { $mirrors }.
describe-shot = Зеркала последней попытки: { $mirrors }.
describe-answer = Зеркала лучшего пути: { $mirrors }.
describe-slash = слеш, строка { $row }, столбец { $column }
describe-backslash = обратный слеш, строка { $row }, столбец { $column }
describe-letter = Буква { $letter }: строка { $row }, столбец { $column }.
lesson-title = **Lapin Vorace** · урок { $number } из { $lessons }
lesson-turning = Поверните струю у буквы так, чтобы она облила кролика `[R]` и вышла в правом нижнем углу, затем нажмите **Полить**.
lesson-statues = Статуя стоит столько, сколько на ней написано, так что, если без неё никак, выбирайте самую дешёвую.
lesson-going-back = Струя может идти и влево, и вверх, так что обойдите статуи и вернитесь.
lesson-crossing = Струя, пересёкшая свою воду, сразу проигрывает, так что подойдите к этому кролику снизу.
lesson-both-faces = Зеркало отражает обеими сторонами: сделайте петлю через кролика и отразитесь от обратной стороны второго зеркала.
lesson-two-rabbits = Если кроликов два, облить нужно обоих, в любом порядке, так что начните с дальнего.
lesson-too-costly = Кролик облит, но статуи в скобках стоят { $damage }, а лучший путь стоит { $target }.
lesson-passed = 🥕 Это идеальный путь.
lesson-finished = 🥕 Теперь вы знаете всё. Разомнитесь в лёгком саду здесь, в канале. Сад дня идёт на время, и сыграть его можно один раз.

daily-title = **Lapin Vorace** · сад дня { $day } · { $grade }
daily-first = В сегодняшнем саду у вас одна игра, на время. Вы здесь впервые? Сначала разомнитесь: это две минуты.
daily-over = Сад за { $day } уже закрыт, а сегодня есть новый.
daily-clock = одна игра в день, и время уже идёт
daily-next = следующий сад { $when }
daily-place = сегодня { $place } место из { $players }
daily-place-then = в тот день { $place } место из { $players }
daily-fastest = ваше лучшее время (уровень: { $grade })
daily-streak = 🔥 { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    }
daily-milestone = 🎉 Дней в вашей серии уже { $days }.
rest-day-earned = 🛌 Пять побед подряд дают выходной: ваша серия переживёт один день без победы.
rest-day-spent = 🛌 Выходной потрачен, и ваша серия продолжается.
daily-overnight = начат до полуночи: закроется { $when }
daily-confirm-quit = **Сдаться в сегодняшнем саду?** Второй игры не будет, и день считается проигранным.
share-result = { $points } за { $time }{ $undos ->
        [0] {""}
        [one] , { $undos } отмена
        [few] , { $undos } отмены
       *[other] , { $undos } отмен
    }
share-to-copy = Вам нельзя писать в этом канале, поэтому вот ваш результат для копирования:
share-day = сад дня { $day }
share-attempts = { $attempts ->
        [one] { $attempts } попытка
        [few] { $attempts } попытки
       *[other] { $attempts } попыток
    }
post-title = ### 🐇 Сад дня · { $day } · { $grade }
post-intro = Направляйте струю воды зеркалами. У каждого одна игра, минуты на две.
post-crowd = игр: { $players } · идеальных: { $perfect }
post-usual-time = обычно { $time }
post-champion = 👑 Прошлую неделю выигрывает **{ $name }**: { $points }.
post-champion-by-time = 👑 Прошлую неделю выигрывает **{ $name }**: { $points }, на { $margin } быстрее, чем { $second }.
post-second = { $name } — { $points }.
post-second-and-third = { $name } — { $points }, { $third } — { $theirs }.
post-yesterday = Вчера: { $podium }
post-streak = 🔥 серия сервера: { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    }
reminder-on = 🔔 Напоминание включено. Ежедневный пост будет упоминать вас здесь, если вы ещё не играли. Оно выключится после трёх упоминаний без игры или по повторному нажатию.
reminder-off = 🔕 Напоминание выключено. Нажмите ещё раз, чтобы включить.
archive-title = **Lapin Vorace** · ваши сады дня
archive-lost = проигран
archive-unfinished = не закончен
archive-legend = Прошедший день ещё можно сыграть, вне зачёта (`*`).
archive-finders = { $players ->
        [0] Здесь в него никто не играл.
       *[other] Здесь его нашли: { $found } из { $players }.
    }
scoreboard-lost = проигрыш (кролик остался)
race-title = **Lapin Vorace** · гонка · { $grade }
race-open = Нажмите **Играть**, чтобы получить своё поле с тем же садом. Решают очки, затем время. Гонка закроется { $when }.
race-last-call = ⏳ Все закончили. Гонка закроется { $when }, если больше никто не нажмёт **Играть**.
race-closes = гонка закроется { $when }
race-confirm-end = { $playing ->
        [0] **Завершить гонку сейчас?** Никто не играет.
       *[other] **Завершить гонку?** Никто больше не сможет войти, а у тех, кто ещё играет, будет последняя минута.
    }
race-ending = ⏳ Гонка закрыта для новых участников и закончится { $when }.
race-ended = Гонка окончена.
race-winner = ### 🏁 Побеждает { $name }
race-winner-forgotten = ### 🏁 Победитель позже попросил удалить свои данные
race-no-winner = Время вышло, а кролик всё ещё там.
scoreboard-finished = Финишировало: { $players }.
race-playing = Играют: { $names }
race-unfinished = Не успели: { $names }
race-awaited = Ждём: { $names }
match-title = **Lapin Vorace** · раунд { $round } из { $rounds } · { $grade }
match-next = Следующий раунд может начать любой участник. Иначе матч закончится { $when }.
match-winner = ### 🏁 В матче побеждает { $name }
match-tie = При равенстве решает время.
match-confirm-end = **Завершить матч?** Раундов больше не будет, а те, кто ещё играет, получат последнюю минуту.
duel-title = **Lapin Vorace** · дуэль · { $grade }
duel-open = { $challenger } вызывает игрока { $opponent }. Дуэль закроется { $when }.
duel-closes = дуэль закроется { $when }
duel-played = { $name }: игра сыграна.
duel-called-off = Дуэль отменена.
duel-unplayed = В дуэли нет победителя: одна из сторон не сыграла.
duel-confirm-end = **Отменить дуэль?** Она никому не засчитается.

## Records

stats-title = **{ $name }**: результаты на этом сервере
stats-lcr = **LCR**: { $games ->
        [one] { $games } игра
        [few] { $games } игры
       *[other] { $games } игр
    }, побед: { $won } (в зачёт: { $ranked }); ожидаемо при средней удаче: { $chance }
stats-lapin = **Сады**: сыграно { $games }, выиграно { $won }, идеально { $perfect }
stats-daily = **Сады дня**: сыграно { $games }, выиграно { $won }, идеально { $perfect }
stats-races = **Гонки**: сыграно { $games }, выиграно { $won }
stats-streak = **Серия**: сейчас { $current }, рекорд { $best }
stats-times = Идеальный сад дня: рекорд { $best }, обычно { $usual }
stats-rest-day = 🛌 выходной в запасе
stats-nothing = Здесь ещё нет законченных игр. Начните с `/lapin daily` или `/lcr start`.
period-today = сегодня
period-week = эта неделя
period-last-week = прошлая неделя
period-all = всё время
leaders-lcr = **Рейтинг LCR** · { $period }
leaders-lcr-legend = Победы в зачёт: от двух человек, от 3 фишек и честные кубики.
leaders-lcr-empty = Побед в зачёт пока нет. Соберитесь вдвоём и введите `/lcr start`.
leaders-wins = { $wins } поб.
leaders-points = { $points } оч.
leaders-lapin = **Рейтинг Lapin Vorace** · { $period }
leaders-lapin-legend = Очки за идеальные сады: лёгкий 1, средний 2, сложный 3, экспертный 4.
leaders-lapin-empty = Идеальных садов пока нет. `/lapin new` создаст новый.
leaders-daily = **Рейтинг сада дня** · { $period }
leaders-daily-legend = Каждый день приносит до 100 очков. Затем учитывается время.
leaders-daily-empty = Сад дня ещё никто не закончил. Попробуйте `/lapin daily`.
forget-question = Это удалит ваши результаты, серии, сады и напоминания на всех серверах, а ваши места в LCR отдаст CPU. Отменить нельзя. Если вы играли сегодняшний сад или идущую гонку, бот запомнит только этот факт, до их окончания.
forget-done = Готово. Бот больше ничего о вас не хранит, кроме участия в сегодняшнем саде или идущей гонке, до их окончания.
admin-settings =
    {""}**Ежедневный пост**: { $daily }
    {""}**Язык игр**: { $language }
    {""}**Правила LCR**: { $rules }
admin-daily-off = выключен. `/admin setup daily: True` включит его в этом канале.
admin-daily-on = в { $channel } в { $hour }:00 ({ $zone }).
admin-next = Следующий выйдет { $when }.
admin-next-try = Затем `/admin setup daily: True` повторит попытку, а сам бот сделает это { $when }.
admin-resting = Он на паузе, пока кто-нибудь здесь не сыграет сад дня.
admin-last-posted = Пост за { $day } вышел.
admin-last-pending = Discord не подтвердил пост за { $day }.
admin-last-missing = ⚠️ Поста за { $day } нет. { $cure }
cure-permission = Дайте боту право **{ $permission }** в настройках того канала.
cure-not-in-server = На этом сервере есть только его команды. Пригласите самого бота по ссылке его владельца.
cure-not-in-thread = Его нет в этой приватной ветке: упомяните его здесь, чтобы добавить.
cure-locked = Ветка заблокирована: разблокируйте её или выберите другой канал.
cure-blocked = Его заблокировал Автомод. Модератор увидит, каким правилом, в настройках Автомода.
cure-deleted = Он удалён. `/admin setup daily: True` вернёт сегодняшний.
cure-other = Discord этого не разрешил. Повторите или попросите владельца бота посмотреть журнал.
permission-view = Просмотр канала
permission-send = Отправлять сообщения
permission-send-in-threads = Отправлять сообщения в ветках
admin-at-once = сразу
admin-any-language = язык того, кто начинает игру
admin-unrank-question = Это удалит все результаты игрока **{ $name }** на этом сервере. Отменить нельзя.
admin-unrank-done = Готово. Результаты игрока здесь удалены.

## Help. {""} lets a line begin with an asterisk.

help-lcr =
    {""}**LCR**: сохраните фишки дольше всех, и банк ваш.
    Бросайте по кубику за каждую фишку, но не больше трёх. L ⬅️ отдаёт фишку налево, R ➡️ направо, C 💰 в банк. При точке ⚪ она остаётся.
    { $picture }
    {""}**на вылет**: без фишек вы выбываете. **классика**: получив фишку, вы снова в игре. **с джокером**: W 🃏 забирает фишку у соперника, а три W забирают банк.
    Если время выйдет, бот бросит за вас. Выбыли или просто смотрите? Сделайте **Прогноз**.

    { $start } откроет стол, а { $join } займёт место. Играйте кнопками или через { $roll }. { $show } перенесёт поле вниз, а { $stop } закончит игру.
help-lcr-picture =
    Бен бросает L C .
    Ада ooo   ->  oooo
    Бен ooo   ->  o
    банк      ->  o
help-lapin =
    {""}**Lapin Vorace**: струя входит слева вверху. Поворачивайте её зеркалами, чтобы она облила кролика `[R]` и вышла справа внизу. { $learn } научит за две минуты.
    { $picture }
    Буквы показывают, куда можно поставить следующее зеркало: здесь выигрывает `a →`, а затем **Полить**. Можно и ввести `3 2 \` (строка, столбец, зеркало) через { $mirror }.
    Статуя стоит своё число, а промах стоит попытки. У зеркала две стороны. Струя, пересёкшая себя, сразу проигрывает.

    { $new } создаст сад. { $daily } — одна игра в зачёт в день, а { $race } устроит гонку для всего канала.
welcome = Направьте струю воды на кролика: каждый день новая головоломка. Или бросайте кубики всем каналом.
help-more = Выберите игру в { $help }, чтобы узнать правила. { $stats } и { $leaderboard } покажут результаты.
help-describe = Для программ чтения с экрана { $describe } опишет словами любой сад или урок.
help-data = Бот хранит ваш ID в Discord, отображаемое имя, игры и результаты и не читает сообщений. { $forget } удалит всё.

## Refusals

refuse-game-gone = Этой игры давно нет. Начните новую через `/lcr start` или `/lapin new`.
refuse-game-over = Эта игра окончена. Начните новую через `/lcr start` или `/lapin new`.
refuse-clash = `{ $one }` и `{ $other }` несовместимы. Уберите одно из двух.
refuse-range = Значение `{ $option }` должно быть от { $least } до { $most }.
refuse-too-fast = Слишком много запросов сразу. Повторите { $when }.
refuse-busy = Бот сейчас очень занят, поэтому ничего не изменилось. Повторите через несколько секунд.
refuse-too-many-games = Бот уже ведёт столько игр, сколько может. Повторите через несколько минут.
refuse-servers-only = Рейтинги и чужие результаты относятся к серверу, так что спросите там. Ваша `/stats` работает и здесь.
refuse-may-not-write = Вам нельзя писать в этом канале, поэтому бот ничего здесь за вас не опубликует. Играйте в другом канале или в личных сообщениях с ботом.
refuse-unknown-command = Бот не знает такой команды или значения. Перезапустите Discord и снова выберите из списка.
refuse-option = Бот не может прочитать один из параметров ({ $reason }). Перезапустите Discord и снова выберите команду из списка.
refuse-no-lcr = В этом канале нет игры LCR. `/lcr start` откроет её.
refuse-lcr-here = В этом канале уже есть игра LCR. `/lcr join` посадит вас за стол, а `/lcr show` перенесёт её вниз; если никто не ходит, её можно будет заменить { $when }.
refuse-not-seated = Вы не за этим столом. **Сесть** даст вам место — в реванше, если игра уже идёт.
refuse-already-seated = Вы уже за этим столом.
refuse-already-waiting = Вы уже записаны на реванш. `/lcr leave` уберёт вас из списка.
refuse-table-full = Стол полон: 25 мест. Уберите CPU или начните игру в другом канале.
refuse-too-few = Для LCR нужно хотя бы два игрока. Подождите кого-нибудь или нажмите **Добавить CPU**.
refuse-no-cpu = Здесь нет CPU, которого можно убрать.
refuse-host-only = Пока это может только хост. Любой за столом сможет { $when }.
refuse-not-started = Игра ещё не началась. Хост нажимает **Начать**.
refuse-not-your-turn = Сейчас не ваш ход: бросает { $name }.
refuse-pick-pending = { $name } сначала выбирает на поле, у кого забрать фишку.
refuse-nothing-to-take = На этом месте нет фишек. Выберите другое.
refuse-knocked-out = Вы выбыли из этой игры, но место на реванш за вами. Пока можно сделать **Прогноз** или нажимать **Дальше** на ходу CPU.
refuse-still-in = Вы ещё в игре. Прогнозы делают зрители и выбывшие.
refuse-already-predicted = Вы уже сделали прогноз на эту игру.
refuse-too-many-predictions = В эту игру больше не помещается прогнозов. Попробуйте в следующей.
refuse-not-a-candidate = Это место выбыло. Нажмите **Прогноз** ещё раз и выберите другое.
refuse-may-not-stop = Остановить игру может только хост или модератор. Если никто не ходит, любой сможет { $when }.
refuse-timer = `timer` — от 5 до 600 секунд или 0, чтобы играть без него.
refuse-face = Грань { $place } в `faces` — это { $piece }. Используйте L, C, R и точки, как в `LCR...`.
refuse-face-count = У кубика от 2 до 20 граней, а в `faces` их { $count }. Попробуйте `LCR...`.
refuse-no-center = В `faces` нужна C, иначе ни одна фишка не покинет игру. Попробуйте `LCR...`.
refuse-no-garden = У вас нет сада в этом канале. `/lapin new` создаст его.
refuse-garden-here = У вас здесь уже есть сад. `/lapin show` перенесёт его вниз, а `/lapin quit` закончит.
refuse-shared-garden-here = В этом канале уже есть сад для всех. Присоединяйтесь или уберите `together`; если никто не ходит, его можно будет заменить { $when }.
refuse-not-your-garden = В этом саду играет { $name }. `/lapin new` создаст ваш собственный.
refuse-may-not-quit = Закончить этот сад может только { $name } или модератор. `/lapin new` создаст ваш собственный.
refuse-outside = Строка { $row }, столбец { $column } — за пределами сада. Строки идут от 1 до { $rows }, столбцы от 1 до { $columns }.
refuse-on-rabbit = В строке { $row }, столбце { $column } сидит кролик. Выберите пустую клетку.
refuse-on-statue = В строке { $row }, столбце { $column } стоит статуя { $value }. Выберите пустую клетку.
refuse-no-mirrors-left = Не хватает зеркал: в этом саду их { $mirrors }. Сначала уберите одно.
refuse-too-long = Здесь больше 1000 символов. Отправьте что-нибудь покороче.
refuse-unreadable = Не удаётся прочитать { $piece }. Укажите строку, столбец и зеркало: `1 2 \` или `1 2 \, 6 2 /`.
refuse-unclear = Непонятно, что значит { $piece }. Укажите строку, столбец и зеркало: `1 2 \` или `1 2 \, 6 2 /`.
refuse-letter = Буквы нужны для кнопок. `{ $letter }` — это строка { $row }, столбец { $column }, так что введите `{ $row } { $column } \` или `{ $row } { $column } /`.
refuse-letter-unknown = Буквы нужны для кнопок. Введите строку, столбец и зеркало, например `1 2 \`.
refuse-both-slants = Для строки { $row }, столбца { $column } указаны и `/`, и `\`. Оставьте одно, например `1 2 \`.
refuse-nothing-typed = Укажите место: строку, столбец и зеркало, например `1 2 \`.
refuse-overtaken = Пока вы печатали, кто-то сделал ход, и ваша расстановка стёрла бы его. Посмотрите на поле и нажмите **Ввод**: ваш текст сохранён.
refuse-no-mirror-at = В строке { $row }, столбце { $column } нет зеркала. Сначала указывайте строку, например `1 2`.
refuse-no-mirror-placed = Сначала поставьте зеркало: стрелкой или через `/lapin mirror 1 2 \`.
refuse-nothing-to-undo = Отменять нечего.
refuse-no-challenge-hints = В саду дня и в гонках советов нет. Тренируйтесь через `/lapin new`.
refuse-code = Это не код сада: { $reason }. Код выглядит так: `6x5-dbcccebccdbbee`.
code-not-found = нужны размер, дефис и буквы
code-several = их больше одного
code-size = строк и столбцов может быть от 3 до 16
code-length = букв после дефиса должно быть { $expected }, а их { $found }
code-outside = { $piece } — за пределами сада
code-shared = { $piece } ставит два предмета в одну клетку
refuse-unwinnable = В этом саду нельзя победить: ни один путь не обливает кролика и не ведёт к выходу. Проверьте код или уберите его, чтобы получить новый сад.
refuse-unsolved = За отведённое время выигрышный путь не нашёлся. Попробуйте другой код или уберите его, чтобы получить новый сад.
refuse-not-dealt = За отведённое время не нашлось сада, достойного этого уровня. Попросите ещё раз.
refuse-still-playing = Сначала закончите этот сад.
refuse-already-shared = Вы уже поделились здесь этим результатом. Завтра будет новый сад.
refuse-challenge-open = Это сегодняшний сад дня, или в нём идёт гонка. Код заработает после закрытия.
refuse-played-today = Сегодня вы уже играли. Следующий сад появится { $when }.
refuse-race-here = В этом канале уже идёт гонка: нажмите под ней **Играть**. Она закроется { $when }.
refuse-race-full = Гонка заполнена: 100 участников. Начните новую в другом канале через `/lapin race`.
refuse-race-ending = Гонка закрыта для новых участников. Она закончится { $when }, и тогда **Новая гонка** начнёт следующую.
refuse-raced-already = В этой гонке вы уже играли. Приходите на следующую.
refuse-may-not-end = Завершить гонку может только тот, кто её начал, или модератор.
refuse-not-a-racer = Следующий раунд могут начать только участники этого матча. Тогда и вы сможете нажать **Играть**.
refuse-not-your-duel = Это дуэль двух других игроков. Свою можно начать через `/lapin duel`.
refuse-duel-in-dm = Дуэль публикуется для двоих, поэтому начните её на общем сервере.
refuse-duel-self = Себя вызвать нельзя. Выберите кого-нибудь другого или попробуйте `/lapin new`.
refuse-duel-bot = Бот не может играть в дуэли. Выберите человека.
refuse-duel-open = У вас двоих уже есть открытая дуэль. Она закроется { $when }.
refuse-too-many-duels = Открытых дуэлей у вас уже { $most }, больше нельзя. Доиграйте одну или нажмите в ней **Завершить**.
refuse-duel-under-way = Обе стороны уже начали, поэтому дуэль доигрывается.
refuse-answer-sealed = Игры в этом саду ещё идут в зачёт. Ответ откроется { $when }.
refuse-no-daily-that-day = В тот день сада не было: бот не работал. `/lapin daily` откроет сегодняшний.
refuse-too-many-reminders = Напоминаний на этом сервере уже { $most }, больше нельзя. Вместо этого включите уведомления этого канала.
refuse-cannot-post = Бот не может писать здесь, поэтому ничего не изменилось. { $cure }
refuse-admins-only = Для этого нужно право «Управлять сервером», и только на сервере.

## The terminal

terminal-welcome = Добро пожаловать в мою потрясающую игру
terminal-statues = Сколько статуй поставить?
terminal-mirrors = Сколько зеркал вы хотите?
terminal-good-luck =
    Удачи в изгнании кролика, в этой игре у вас зеркал: { $mirrors }.
    А вот ваш сегодняшний сад:
terminal-menu =
    Что вы хотите сделать?
    1: пустить воду
    2: добавить зеркало
    3: выйти из игры
terminal-row = В какую строку добавить зеркало?
terminal-column = В какой столбец добавить зеркало?
terminal-slant = Какое зеркало добавить? / или \?
terminal-won = Поздравляем, ваш счёт: { $score }
terminal-lost = { $mishap } Вы проиграли, ваш счёт: { $score }
terminal-try-again = { $mishap } Попробуйте снова: все зеркала опять у вас.
terminal-no-mirrors-left = Зеркал не осталось. Замените одно из поставленных или пустите воду.
terminal-not-a-mirror = Ответьте / или \.
terminal-range = Введите число от { $least } до { $most }.
terminal-goodbye = До свидания.
terminal-name = Имя игрока { $number } (Enter, если больше никого нет):
terminal-cpus = Сколько CPU?
terminal-enter = Бросает { $name }. Нажмите Enter, чтобы продолжить.
terminal-take = С какого места взять фишку?
terminal-not-an-opponent = Введите один из номеров мест выше.
terminal-winner = { $name } побеждает и забирает { $chips ->
        [one] { $chips } фишку
        [few] { $chips } фишки
       *[other] { $chips } фишек
    } за { $throws ->
        [one] { $throws } бросок
        [few] { $throws } броска
       *[other] { $throws } бросков
    }.

## Slash commands: 100 characters at most. A choice begins with its English word.

command-lcr = LCR, игра в кости для всего канала
command-lcr-start = Открыть стол и стать хостом
command-lcr-start-cpus = Сколько CPU посадить
command-lcr-start-chips = Фишки у каждого в начале; меньше 3 — вне зачёта
command-lcr-start-rules = По каким правилам играть
command-lcr-start-dice = Сколько кубиков бросать за ход
command-lcr-start-faces = Общий кубик: от 2 до 20 знаков L, C, R и точек, как LCR... (вне зачёта)
command-lcr-start-cheat = Хост бросает утяжелённый кубик, и все об этом знают (вне зачёта)
command-lcr-start-timer = Секунд на ход: от 5 до 600 или 0 без ограничения
command-lcr-start-seed = Тот же сид и те же игроки дают ту же игру (вне зачёта)
command-lcr-join = Занять место, вернуться на своё или записаться на реванш
command-lcr-leave = Выйти из-за стола; посреди игры вас заменит CPU
command-lcr-roll = Бросить в свой ход, продолжить на ходу CPU или начать игру
command-lcr-show = Снова отправить поле в конец канала
command-lcr-odds = Шанс каждого игрока на победу с этого момента
command-lcr-stop = Закончить игру без результата
command-lapin = Lapin Vorace, головоломка с зеркалами, струёй воды и кроликом
command-lapin-new = Создать сад
command-lapin-new-statues = Сколько статуй, а значит, и строк (вне зачёта)
command-lapin-new-mirrors = Сколько зеркал, а значит, и столбцов (вне зачёта)
command-lapin-new-difficulty = Готовый размер и уровень; по умолчанию лёгкий
command-lapin-new-garden = Код сада, например 6x5-dbcccebccdbbee (вне зачёта)
command-lapin-new-together = Разрешить ходить всем в канале (вне зачёта)
command-lapin-mirror = Поставить одно или несколько зеркал
command-lapin-mirror-at = Строка, столбец, затем / или \ (либо f или b). Например: 1 2 \, 6 2 b
command-lapin-remove = Убрать зеркало
command-lapin-remove-at = Строка и столбец. Например: 1 2
command-lapin-fire = Пустить воду
command-lapin-undo = Отменить один ход
command-lapin-hint = Подсказка, а затем следующая нужная кнопка (вне зачёта)
command-lapin-show = Снова отправить ваш сад в конец канала
command-lapin-quit = Сдаться и увидеть лучший путь
command-lapin-describe = Ваш сад словами, для программ чтения с экрана
command-lapin-daily = Сыграть сегодняшний сад, один на всех
command-lapin-daily-days_ago = Прошедший день, до 30 дней назад (вне зачёта)
command-lapin-race = Устроить в канале гонку по одному саду
command-lapin-race-difficulty = Уровень; по умолчанию средний
command-lapin-race-minutes = Сколько она открыта; по умолчанию, пока все не закончат, или 5 минут
command-lapin-race-rounds = Сколько садов, до 7; больше одного — это матч
command-lapin-duel = Вызвать одного игрока на сад, который нужно пройти за сутки
command-lapin-duel-opponent = Кого вызвать
command-lapin-duel-difficulty = Сложность; по умолчанию средняя
command-lapin-learn = Научиться играть в шести крошечных садах
command-lapin-learn-lesson = С какого урока начать, от 1 до 6
command-lapin-archive = Ваши итоги за последние 25 дней и меню, чтобы открыть один из них
command-stats = Результаты игрока на этом сервере
command-stats-player = Чьи результаты; по умолчанию ваши
command-leaderboard = Лучшие игроки этого сервера
command-leaderboard-game = Какая игра; по умолчанию сад дня
command-leaderboard-period = За какой срок; по умолчанию эта неделя
command-help = Как играть и что хранит бот
command-help-game = Какую игру объяснить
command-forget = Удалить всё, что бот о вас хранит
command-admin = Настройки этого сервера
command-admin-setup = Изменить настройки или, без параметров, посмотреть их
command-admin-setup-daily = Каждый день публиковать сад дня в этом канале
command-admin-setup-hour = Час публикации по часовому поясу бота; сначала 9
command-admin-setup-language = Язык общих полей
command-admin-setup-rules = Правила LCR, если в /lcr start они не указаны
command-admin-unrank = Удалить результаты участника на этом сервере
command-admin-unrank-player = Чьи результаты
choice-knockout = knockout: на вылет, без фишек вы выбываете
choice-classic = classic: классика, получив фишку, вы снова в игре
choice-wild = wild: с джокером, классика, а W забирает фишки
choice-three = three: по одному на фишку, не больше трёх
choice-all-dice = all: по одному на каждую фишку
choice-easy = easy: лёгкий, 6 на 5, несколько поворотов
choice-medium = medium: средний, 7 на 7, очевидный путь не годится
choice-hard = hard: сложный, 9 на 8, два кролика
choice-expert = expert: экспертный, 9 на 8, два кролика и все хитрости
choice-lcr = lcr: игра в кости
choice-lapin = lapin: садовая головоломка
choice-daily = daily: сад дня
choice-today = today: сегодня
choice-week = week: с понедельника
choice-all-time = all: за всё время
choice-last-week = last week: прошлая неделя, с понедельника по воскресенье
choice-language-auto = auto: язык того, кто начинает игру
