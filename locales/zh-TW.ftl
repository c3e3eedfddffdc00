# Traditional Chinese. Model-written: docs/development.md says how to correct it.

## Both games

ranked = 計入排名
unranked = 不計排名
language-name = 繁體中文
decimal-mark = {"."}
percent = { $number }%
points = { $points } 分
ordinal = 第 { $number } 名
list-comma = 、
clause-comma = ，
sentence-gap = {""}
date = { $year }/{ $month }/{ $day }
list-and = { $others } 和 { $last }
list-more = 另外 { $more } 人
board-moved = 這個面板已移到下方。
closed-stopped = 遊戲已中止。
closed-deserted = 所有人都離開了。
closed-replaced = 遊戲閒置太久，已被替換。
closed-idle = 一整天沒有人行動，遊戲已關閉。
closed-time-up = 時間到。
sorry-not-saved = 抱歉，機器人暫時讀不到已儲存的遊戲，所以什麼都沒有改變。請稍後再試。
sorry-unsure = 抱歉，機器人與已儲存的遊戲斷開了，不知道剛才的操作是否生效。稍後可用 `/lcr show` 或 `/lapin show` 檢視。
sorry-damaged = 抱歉，本頻道儲存的遊戲已損壞。請換個頻道，並告知機器人的運營者。
sorry-upgrading = 抱歉，機器人正在升級，所以什麼都沒有改變。請過幾分鐘再試。
sorry-broken = 抱歉，機器人出了點問題。請重試；`/lcr show` 或 `/lapin show` 可以找回你的面板。
board-not-posted = 你的操作已生效，但 Discord 沒有顯示面板。`/lcr show` 或 `/lapin show` 可以重新發出。
board-below = 好了。
sorry-slow = 抱歉，開啟得太慢了。請再按一次。

## Buttons and menus.

button-join = 加入
button-leave = 離開
button-add-cpu = 新增 CPU
button-remove-cpu = 移除 CPU
button-start = 開始
button-start-with-cpus = 和 CPU 開始
button-cancel = 取消
button-roll = 擲骰
button-continue = 繼續
button-skip = 跳過 CPU
button-odds = 勝率
button-predict = 預測
button-rematch = 再來一局
button-fire = 噴水
button-fire-anyway = 仍然噴水
button-undo = 撤銷
button-type = 輸入
button-hint = 提示
button-quit = 放棄
button-new-garden = 新花園
button-best-route = 最佳路線
button-obvious-route = 直觀路線
button-my-route = 我的路線
button-share = 分享
button-confirm = 確認
button-keep-playing = 繼續玩
button-play = 開玩
button-play-today = 今日花園
button-yesterday = 昨日答案
button-remind = 提醒我
button-end = 結束
button-next = 下一課
button-easy-garden = 簡單花園
button-try-again = 再試一次
button-new-race = 再賽一場
button-next-round = 下一輪
button-new-public-garden = 新花園（公開）
button-learn = 學習
button-race = 競速
button-dice = 骰子
button-post-here = 每天發到這裡
button-warm-up = 先熱身
button-start-the-clock = 開始計時
button-play-unranked = 不計排名玩
menu-take = 從誰那裡拿籌碼…
menu-seat = { $seat }：{ $name }（{ $chips } 枚）
menu-rules = 規則：{ $rules }
menu-knockout = 淘汰：沒有籌碼就出局
menu-classic = 經典：拿到籌碼就能回來
menu-wild = 百搭：同經典，W 可以拿走籌碼
menu-predict = 預測贏家…
menu-steer = 在哪裡轉向 { $arrows }…
menu-archive = 開啟某一天…
route-title = 輸入鏡子
route-label = 列、欄，再加 / 或 \（也可用 f 或 b）

## LCR

lcr-lobby-title = **LCR** · { $rules } · 等待中，{ $seats }/25 個座位
rules-knockout = 淘汰
rules-classic = 經典
rules-wild = 百搭
lcr-last-winner = 再來一局！上一局的贏家是 { $name }。
lcr-rules-knockout = 淘汰：每人 { $chips } 枚籌碼。輸光就出局，最後留下的人贏得獎池。
lcr-rules-classic = 經典：每人 { $chips } 枚籌碼。輸光後要等別人傳來才能繼續，最後還有籌碼的人贏得獎池。
lcr-rules-wild = 百搭：每人 { $chips } 枚籌碼。與經典相同，但 W 可拿走對手一枚籌碼，三個 W 可拿走獎池。
lcr-dice-all = 每枚籌碼擲一顆骰子
lcr-faces = 骰面 `{ $faces }`
lcr-cheat = { $name } 在用灌鉛骰子作弊
lcr-seeded = 指定種子（{ $seed }）
lcr-timer = 每回合 { $seconds } 秒
lcr-try-classic = 人真多！用經典規則的話，不會有人擲一次就出局。
lcr-lobby-alone = 按**加入**就能玩。{ $host } 也可以現在就開始，對手是三個 CPU。
lcr-lobby-ready = 按**加入**就能玩。人到齊後由 { $host } 按**開始**。
lcr-closed = **LCR** · { $why } `/lcr start` 可以開新的一桌。

lcr-title = **LCR** · { $rules } · 第 { $throws } 擲
# These five stand inside a board: six characters at most, or four before a number.
lcr-out = x
lcr-pot = $ { $chips }
lcr-tag-host = {"*"}
lcr-tag-away = zzz
lcr-tag-left = CPU
lcr-how = ⬅️ 把一枚籌碼向左傳，➡️ 向右傳，💰 放進獎池。⚪ 則留著。
lcr-untold = 此前還擲了 { $throws } 次：
lcr-rolled = { $name } 擲出 { $dice }：{ $moves }。
lcr-rolled-out = { $name } 擲出 { $dice }：{ $moves }。{ $name } 出局。
lcr-rolled-for = CPU 替 { $name } 擲出 { $dice }：{ $moves }。
lcr-rolled-for-out = CPU 替 { $name } 擲出 { $dice }：{ $moves }。{ $name } 出局。
lcr-to-left = 向左傳 { $chips } 枚給 { $name }
lcr-to-right = 向右傳 { $chips } 枚給 { $name }
lcr-to-pot = 放 { $chips } 枚進獎池
lcr-taken = 從 { $name } 那裡拿走 { $chips } 枚
lcr-pot-taken = { $chips ->
        [0] 三個百搭，但獎池是空的
       *[other] 三個百搭，拿走獎池裡的 { $chips } 枚
    }
lcr-kept = 不用傳籌碼
lcr-wild-pending = 還有一個百搭可用
lcr-to-roll = 輪到 { $name }{ $timer }。
lcr-to-pick = { $name } 要選擇從誰那裡拿籌碼{ $timer }。
lcr-to-continue = 下一個是 { $name }：請按**繼續**{ $timer }。
lcr-automatic = （{ $when }自動進行）
lcr-paused = 大家都不在，已暫停。按**繼續**即可回到座位。
lcr-waiting = { $others ->
        [0] { $name } 在等下一局。
       *[other] { $name } 和另外 { $others } 人在等下一局。
    }
lcr-winner = ### 🏆 { $name } 贏得 { $chips } 枚籌碼
lcr-place = 第 { $place } 名 { $name }
lcr-called = 🔮 猜中的人：{ $names }。
lcr-called-at = { $name }（當時勝率 { $chance }）
lcr-tally = 目前勝場：{ $tally }
lcr-lowest = 贏家的勝率一度低至 { $lowest }
lcr-reminder = { $name }，輪到你了，時間已過半。
lcr-reminder-late = { $name }，你超時了，機器人已替你擲骰。下一回合再錯過，就會被標為暫離。
lcr-rematch-call = { $names }：已為你留好座位。
lcr-predict = 誰會贏？你只能猜一次，猜不中就不會有人看到。
lcr-predicted = 你預測 { $name } 會贏。猜中的話，最後的面板上會寫出來。

odds-title = **LCR** · 各座位的(籌碼)和從現在起的勝率
odds-title-lobby = **LCR** · 各座位的勝率（座位在開始時打亂）
odds-exact = 精確值。預計還要擲 { $throws } 次。
odds-estimate = 模擬估計，誤差在 ±{ $margin } 個百分點以內。預計還要擲約 { $throws } 次。

## Lapin Vorace

grade-easy = 簡單
grade-medium = 中等
grade-hard = 困難
grade-expert = 專家
garden-title = **Lapin Vorace** · { $about }
garden-together = 人人可玩
garden-goal = 淋濕兔子 `[R]`，再從右下角流出。雕像按數字扣分。水流一旦交叉就輸。
garden-two-rabbits = 有兩隻兔子，水流必須把兩隻都淋濕。
garden-learn = 第一次玩？試試 `/lapin learn`。
garden-target = 雕像代價：**最少 { $best }**
garden-target-so-far = 雕像代價：目前 { $damage }，**最少 { $best }**
garden-target-found = 雕像代價：已找到的最佳路線為 **{ $best }**
garden-crossing = ⚠️ 這條線在 `+` 處交叉了。
garden-strays = ⚠️ 水流到不了出口，鏡子也用完了。
garden-dry = 水流到了出口，但兔子還是乾的。
garden-will-cross = 水流會在 `+` 處交叉，直接輸掉。
garden-will-stray = 水流會從第 { $row } 列第 { $column } 欄流出，而不是右下角。
garden-will-miss = 水流淋不到兔子。
garden-will-cost = 水流會碰到代價為 { $damage } 的雕像，得到 { $worth }。
garden-after-a-miss = 失誤一次後，最多隻能得到 { $worth }。
garden-worth-score = { $score } 的得分
garden-confirm-fire = **仍要噴水嗎？**
garden-confirm-quit = **放棄這個花園嗎？**
hint-from-the-right = 💡 水流從右邊淋到兔子。
hint-from-below = 💡 水流從下方淋到兔子。
hint-first-rabbit = 💡 先淋濕第 { $row } 列第 { $column } 欄的兔子。
hint-both-faces = 💡 有一面鏡子正反兩面都要用到。
hint-toll = 💡 水流會碰到雕像 { $values }。
hint-tangle = 💡 有條誘人的路會讓水流交叉。另找一條吧。
hint-one-short = 💡 直觀路線會差一面鏡子。試試向左或向上轉。
hint-undo = 👉 請按**撤銷**：有一面鏡子偏離了最佳路線。
hint-steer = 👉 下一步是 **{ $label }**，在第 { $row } 列第 { $column } 欄。
hint-type = 👉 請按**輸入**，加上 `{ $typed }`。
hint-fire = 👉 就是這條路線。請按**噴水**。
trick-used-twice = 訣竅是用上第 { $row } 列第 { $column } 欄那面鏡子的兩面。
trick-far-first = 訣竅是先淋濕遠處的兔子。
trick-far-first-and-twice = 訣竅是先淋濕遠處的兔子，並用上第 { $row } 列第 { $column } 欄那面鏡子的兩面。
trick-toll = 訣竅是穿過雕像 { $values }。
trick-turns-back = 訣竅是在第 { $row } 列第 { $column } 欄朝遠離出口的方向轉。
obvious-one-more = 直觀路線在 `!` 處還差一面鏡子。
obvious-crosses = 直觀路線在 `+` 處交叉。
garden-mirrors = 還剩 { $left } 面鏡子
garden-attempt = 第 { $attempt } 次嘗試，最多 { $worth }
garden-hits = { $damage ->
        [0] 不碰雕像
       *[other] 碰到的雕像合計 { $damage }
    }
garden-last-move = 上一步：{ $name }
garden-credits = 放鏡子的人：{ $names }。
garden-code = 花園代碼 `{ $code }`
garden-won = ### 💦 兔子跑掉了，用時 { $time }
garden-won-both = ### 💦 兩隻兔子都跑了，用時 { $time }
garden-score = 你的得分是 { $score }
garden-perfect = ### 🥕 完美，用時 { $time }
garden-won-at = 第 { $attempt } 次嘗試成功。
garden-compare = 完美路線{ $hits }，用 { $mirrors } 面鏡子，你用了 { $yours } 面。
garden-compare-found = 已知的最佳路線{ $hits }，用 { $mirrors } 面鏡子，你用了 { $yours } 面。
garden-spares = 它避開了雕像 { $values }。
garden-crossed = 水流在第 { $row } 列第 { $column } 欄交叉了。
garden-lost = 你輸了：**得分是 { $score }**。
garden-lost-run = 這一局輸了。
garden-wrong-exit = 水流從第 { $row } 列第 { $column } 欄流出，而不是右下角。
garden-missed-rabbit = 水流找到了出口，但兔子還是乾的。
garden-dry-rabbit = 水流沒有淋到第 { $row } 列第 { $column } 欄的兔子。
garden-try-again = `~` 是水痕。按**撤銷**可以把鏡子放回去。
garden-quit = 園丁放棄了，兔子留了下來。
garden-answer = 上圖是最佳路線。
garden-answer-found = 上圖是已知的最佳路線。
steer-right = 水流沿第 { $line } 列向右。
steer-left = 水流沿第 { $line } 列向左。
steer-down = 水流沿第 { $line } 欄向下。
steer-up = 水流沿第 { $line } 欄向上。
describe-size = 花園有 { $rows } 列 { $columns } 欄。水流從第 1 列第 1 欄向右進入，必須淋濕兔子，再從第 { $rows } 列第 { $columns } 欄流出。
describe-row = 第 { $row } 列：{ $pieces }。
describe-rabbit = 第 { $column } 欄是兔子
describe-statue = 第 { $column } 欄是雕像 { $value }
describe-mirrors = 你的鏡子：{ $mirrors }。
describe-shot = 上一次噴水的鏡子：{ $mirrors }。
describe-answer = 最佳路線的鏡子：{ $mirrors }。
describe-slash = 第 { $row } 列第 { $column } 欄，斜槓
describe-backslash = 第 { $row } 列第 { $column } 欄，反斜槓
describe-letter = 字母 { $letter } 是第 { $row } 列第 { $column } 欄。
lesson-title = **Lapin Vorace** · 第 { $number } 課，共 { $lessons } 課
lesson-turning = 在字母處讓水流轉向，淋濕兔子 `[R]` 並從右下角流出，然後按**噴水**。
lesson-statues = 碰到雕像要付出它的數字，所以非碰不可時，挑最小的。
lesson-going-back = 水流也能向左、向上，所以繞過雕像再回來吧。
lesson-crossing = 水流一旦交叉就直接輸，所以要從下方接近這隻兔子。
lesson-both-faces = 鏡子兩面都能反射，所以經過兔子繞一圈，再從第二面鏡子的背面彈出去。
lesson-two-rabbits = 有兩隻兔子時，兩隻都要淋濕，順序不限，所以先試試遠處那隻。
lesson-too-costly = 兔子是淋濕了，但括號裡的雕像合計 { $damage }，而最佳路線只要 { $target }。
lesson-passed = 🥕 這就是完美路線。
lesson-finished = 🥕 要學的就這些。先在本頻道玩個簡單花園熱熱身吧。今日花園會計時，而且只能玩一次。

daily-title = **Lapin Vorace** · { $day } 的花園 · { $grade }
daily-first = 今日花園只有一次機會，而且計時。第一次玩？先熱個身吧，只要兩分鐘。
daily-over = { $day } 的花園已經結束，今天有新的花園。
daily-clock = 每天一次，已開始計時
daily-next = 下一個花園：{ $when }
daily-place = 今天 { $players } 人中{ $place }
daily-place-then = 那天 { $players } 人中{ $place }
daily-fastest = 你在{ $grade }難度的最快紀錄
daily-streak = 🔥 連續 { $days } 天
daily-milestone = 🎉 你已經連勝 { $days } 天了。
rest-day-earned = 🛌 連贏五天，獲得一個休息日：有一天沒贏，連勝也不會中斷。
rest-day-spent = 🛌 休息日已用掉，你的連勝還在。
daily-overnight = 午夜前開始：{ $when }截止
daily-confirm-quit = **放棄今日花園嗎？** 沒有第二次機會，今天會算作失敗。
share-result = { $points }，用時 { $time }{ $undos ->
        [0] {""}
       *[other] ，撤銷 { $undos } 次
    }
share-to-copy = 你不能在本頻道發言，可以複製下面的成績：
share-day = { $day } 的花園
share-attempts = 嘗試 { $attempts } 次
post-title = ### 🐇 今日花園 · { $day } · { $grade }
post-intro = 用鏡子改變水流的方向。每人一次機會，大約兩分鐘。
post-crowd = { $players } 人玩過 · { $perfect } 完美
post-usual-time = 通常用時 { $time }
post-champion = 👑 **{ $name }** 以 { $points }贏得上週冠軍。
post-champion-by-time = 👑 **{ $name }** 以 { $points }贏得上週冠軍，比 { $second } 快 { $margin }。
post-second = { $name } { $points } 分。
post-second-and-third = { $name } { $points } 分，{ $third } { $theirs } 分。
post-yesterday = 昨天：{ $podium }
post-streak = 🔥 本伺服器連勝：{ $days } 天
reminder-on = 🔔 提醒已開啟。如果你還沒玩，這裡每天的貼文會 @ 你。連續三次提醒都沒玩，或再按一次，就會關閉。
reminder-off = 🔕 提醒已關閉。再按一次可重新開啟。
archive-title = **Lapin Vorace** · 你的每日花園
archive-lost = x
archive-unfinished = ...
archive-legend = `x` 是失敗，`...` 是沒玩完。過去的日子還能補玩，但不計排名（`*`）。
archive-finders = { $players ->
        [0] 這裡沒有人玩過。
       *[other] 這裡 { $players } 人中有 { $found } 人找到了。
    }
scoreboard-lost = 失敗（兔子留下了）
race-title = **Lapin Vorace** · 競速 · { $grade }
race-open = 按**開玩**，在自己的面板上解同一個花園。先比得分，再比速度。{ $when }截止。
race-last-call = ⏳ 大家都完成了。如果沒有人再按**開玩**，將於{ $when }截止。
race-closes = 競速{ $when }截止
race-confirm-end = { $playing ->
        [0] **現在結束競速嗎？** 沒有人在玩。
       *[other] **結束競速嗎？** 之後不能再加入，還在玩的人有最後一分鐘。
    }
race-ending = ⏳ 競速已停止加入，{ $when }結束。
race-ended = 競速已結束。
race-winner = ### 🏁 { $name } 獲勝
race-winner-forgotten = ### 🏁 贏家後來要求刪除了自己的資料
race-no-winner = 時間到，兔子還在那兒。
scoreboard-finished = 已有 { $players } 人完成。
race-playing = 正在玩：{ $names }
race-unfinished = 已超時：{ $names }
race-awaited = 正在等待 { $names }
match-title = **Lapin Vorace** · 第 { $round }/{ $rounds } 輪 · { $grade }
match-next = 參賽者都可以開始下一輪，否則比賽將於{ $when }結束。
match-winner = ### 🏁 { $name } 贏得比賽
match-tie = 總分相同時比用時。
match-confirm-end = **結束比賽嗎？** 不再進入下一輪，還在玩的人有最後一分鐘。
duel-title = **Lapin Vorace** · 對決 · { $grade }
duel-open = { $challenger } 向 { $opponent } 發起挑戰。{ $when }截止。
duel-closes = 對決{ $when }截止
duel-played = { $name } 已經玩過了。
duel-called-off = 對決已取消。
duel-unplayed = 有一方沒有參加，這場對決沒有贏家。
duel-confirm-end = **取消對決嗎？** 它不會計入任何人的成績。

## Records

stats-title = **{ $name }** 在本伺服器的戰績
stats-lcr = **LCR**：{ $games } 局，贏 { $won } 局（{ $ranked } 局計入排名）；按機率應贏 { $chance } 局
stats-lapin = **花園**：玩了 { $games } 次，成功 { $won } 次，完美 { $perfect } 次
stats-daily = **每日花園**：玩了 { $games } 次，成功 { $won } 次，完美 { $perfect } 次
stats-races = **競速**：{ $games } 場，贏 { $won } 場
stats-streak = **連勝**：當前 { $current } 天，最高 { $best } 天
stats-times = 完美通關用時：最快 { $best }，通常 { $usual }
stats-rest-day = 🛌 還有一個休息日
stats-nothing = 在這裡還沒有完成過遊戲。用 `/lapin daily` 或 `/lcr start` 開始吧。
period-today = 今天
period-week = 本週
period-last-week = 上週
period-all = 全部
leaders-lcr = **LCR 排行榜** · { $period }
leaders-lcr-legend = 數字是獲勝局數。需至少兩人、至少 3 枚籌碼，且骰子公平。
leaders-lcr-empty = 還沒有計入排名的勝局。湊齊兩個人，再用 `/lcr start`。
leaders-wins = { $wins }
leaders-points = { $points }pt
leaders-lapin = **Lapin Vorace 排行榜** · { $period }
leaders-lapin-legend = 完美通關的積分：簡單 1，中等 2，困難 3，專家 4。
leaders-lapin-empty = 還沒有完美通關。用 `/lapin new` 生成一個花園。
leaders-daily = **每日花園排行榜** · { $period }
leaders-daily-legend = 每天最多 100 分，同分比用時。
leaders-daily-empty = 還沒有人完成每日花園。試試 `/lapin daily`。
forget-question = 這會刪除你在所有伺服器的成績、連勝、花園和提醒，並把你的 LCR 座位交給 CPU，且無法撤銷。如果你玩過今日花園或進行中的競速，機器人只會記住這一點，直到它結束。
forget-done = 好了。除了你是否玩過今日花園或進行中的競速（保留到結束），機器人不再儲存你的任何資訊。
admin-settings =
    {""}**每日貼文**：{ $daily }
    {""}**面板語言**：{ $language }
    {""}**LCR 規則**：{ $rules }
admin-daily-off = 已關閉。`/admin setup daily: True` 可在本頻道開啟。
admin-daily-on = { $hour }:00（{ $zone }）發在 { $channel }。
admin-next = 下一帖：{ $when }。
admin-next-try = 然後用 `/admin setup daily: True` 重試；機器人也會自己重試：{ $when }。
admin-resting = 已暫停，直到這裡有人玩每日花園。
admin-last-posted = { $day } 的貼文已發出。
admin-last-pending = Discord 還沒有確認 { $day } 的貼文。
admin-last-missing = ⚠️ { $day } 的貼文不在。{ $cure }
cure-permission = 請在那個頻道的設定裡給機器人 **{ $permission }** 權限。
cure-not-in-server = 本伺服器只裝了它的指令。請用運營者的連結邀請機器人本身。
cure-not-in-thread = 機器人不在這個私密討論串裡：在這裡 @ 它即可加入。
cure-locked = 討論串已鎖定：請解鎖，或換一個頻道。
cure-blocked = 被 AutoMod 攔截了。管理員可以在伺服器的 AutoMod 設定裡檢視是哪條規則。
cure-deleted = 貼文被刪除了。`/admin setup daily: True` 可以補發今天的。
cure-other = Discord 不允許。請重試，或請運營者檢視日誌。
permission-view = 檢視頻道
permission-send = 傳送訊息
permission-send-in-threads = 在討論串內傳送訊息
admin-at-once = 馬上
admin-any-language = 跟隨開局的人
admin-unrank-question = 這會刪除 **{ $name }** 在本伺服器的全部成績，且無法撤銷。
admin-unrank-done = 好了。此人在這裡的成績已刪除。

## Help. {""} lets a line begin with an asterisk.

help-lcr =
    {""}**LCR**：成為最後還有籌碼的人，獎池就歸你。
    每枚籌碼擲一顆骰子，最多三顆。L ⬅️ 把一枚籌碼向左傳，R ➡️ 向右傳，C 💰 放進獎池（`$`）。圓點 ⚪ 則留著。
    { $picture }
    {""}**淘汰**：沒有籌碼就出局（`x`）。**經典**：拿到籌碼就能回來。**百搭**：W 🃏 拿走對手一枚籌碼，三個 W 拿走獎池。
    超時的話，機器人會替你擲。出局了，或只是旁觀？來**預測**贏家吧。`*` 是房主，`zzz` 是暫離。

    { $start } 開一桌，{ $join } 入座。用按鈕或 { $roll } 來玩。{ $show } 把面板移到最下面，{ $stop } 結束遊戲。
help-lcr-picture =
    Ben: L C .
    Ada ooo   ->  oooo
    Ben ooo   ->  o
    $         ->  o
help-lapin =
    {""}**Lapin Vorace**：水流從左上角進入。用鏡子讓它轉向，淋濕兔子 `[R]`，再從右下角流出。{ $learn } 兩分鐘就能教會你。
    { $picture }
    字母是下一面鏡子可以放的位置：這裡按 `a →` 再按**噴水**就贏了。也可以用 { $mirror } 輸入 `3 2 \`（列、欄、鏡子）。
    碰到雕像要付出它的數字，失誤會用掉一次嘗試。鏡子兩面都能反射。水流一旦交叉就直接輸。

    { $new } 生成花園。{ $daily } 每天一次、計入成績，{ $race } 讓全頻道比賽。
welcome = 把水流引向兔子：每天一道新謎題。也可以和全頻道一起擲骰子。
help-more = 在 { $help } 裡選一個遊戲檢視規則。{ $stats } 和 { $leaderboard } 顯示成績。
help-describe = 使用螢幕閱讀器時，{ $describe } 可以用文字描述任何花園或課程。
help-data = 機器人會儲存你的 Discord ID、顯示名稱、遊戲和成績，不會讀取訊息。{ $forget } 可以全部刪除。

## Refusals

refuse-game-gone = 那局遊戲早就不在了。用 `/lcr start` 或 `/lapin new` 重新開始吧。
refuse-game-over = 那局遊戲已經結束。用 `/lcr start` 或 `/lapin new` 重新開始吧。
refuse-clash = `{ $one }` 和 `{ $other }` 不能一起用。請去掉一個。
refuse-range = `{ $option }` 必須在 { $least } 到 { $most } 之間。
refuse-too-fast = 請求太頻繁了。請{ $when }再試。
refuse-busy = 機器人現在很忙，所以什麼都沒有改變。請過幾秒再試。
refuse-too-many-games = 機器人同時進行的遊戲已達上限。請過幾分鐘再試。
refuse-servers-only = 排行榜和別人的戰績屬於伺服器，請在伺服器裡檢視。你自己的 `/stats` 在這裡也能用。
refuse-may-not-write = 你不能在本頻道發言，所以機器人不會替你在這裡傳訊息。請到別的頻道玩，或私訊機器人。
refuse-unknown-command = 機器人不認識這個指令或取值。請重新載入 Discord，再從清單裡選擇。
refuse-option = 機器人讀不懂其中一個選項（{ $reason }）。請重新載入 Discord，再從清單裡選擇指令。
refuse-no-lcr = 本頻道沒有 LCR 遊戲。`/lcr start` 可以開一桌。
refuse-lcr-here = 本頻道已有一局 LCR。`/lcr join` 可以加入，`/lcr show` 可以把它移到最下面；如果沒人行動，{ $when }就能替換它。
refuse-not-seated = 你不在這一桌。按**加入**即可入座；如果已經開局，就等下一局。
refuse-already-seated = 你已經在這一桌了。
refuse-already-waiting = 你已在下一局的名單上。`/lcr leave` 可以退出名單。
refuse-table-full = 25 個座位已滿。請移除一個 CPU，或到別的頻道開局。
refuse-too-few = LCR 至少需要兩名玩家。等人加入，或按**新增 CPU**。
refuse-no-cpu = 沒有可移除的 CPU。
refuse-host-only = 目前只有房主能這樣做。{ $when }在座的人都可以。
refuse-not-started = 遊戲還沒開始。由房主按**開始**。
refuse-not-your-turn = 還沒輪到你：現在輪到 { $name }。
refuse-pick-pending = { $name } 要先在面板上選擇拿走誰的籌碼。
refuse-nothing-to-take = 那個座位沒有籌碼可拿。請另選一個。
refuse-knocked-out = 你已出局，但下一局的座位還留著。這期間可以**預測**贏家，或在 CPU 的回合按**繼續**。
refuse-still-in = 你還在遊戲中。只有旁觀者和出局的人可以預測。
refuse-already-predicted = 這一局你已經預測過了。
refuse-too-many-predictions = 這一局的預測已滿。下一局再試吧。
refuse-not-a-candidate = 那個座位已出局。請再按**預測**，另選一個。
refuse-may-not-stop = 只有房主或管理員能中止這局遊戲。如果沒人行動，{ $when }任何人都可以。
refuse-timer = `timer` 是 5 到 600 秒，0 表示不限時。
refuse-face = `faces` 的第 { $place } 面是 { $piece }。請使用 L、C、R 和句點，例如 `LCR...`。
refuse-face-count = 骰子有 2 到 20 面，而 `faces` 給了 { $count } 面。試試 `LCR...`。
refuse-no-center = `faces` 裡要有 C，否則籌碼永遠不會減少。試試 `LCR...`。
refuse-no-garden = 你在本頻道沒有花園。`/lapin new` 可以生成一個。
refuse-garden-here = 你在這裡已經有花園了。`/lapin show` 可以把它移到最下面，`/lapin quit` 可以結束它。
refuse-shared-garden-here = 本頻道已有一個人人可玩的花園。請加入，或去掉 `together`；如果沒人行動，{ $when }就能替換它。
refuse-not-your-garden = 這是 { $name } 的花園。`/lapin new` 可以生成你自己的。
refuse-may-not-quit = 只有 { $name } 或管理員能結束這個花園。`/lapin new` 可以生成你自己的。
refuse-outside = 第 { $row } 列第 { $column } 欄在花園外面。列是 1 到 { $rows }，欄是 1 到 { $columns }。
refuse-on-rabbit = 第 { $row } 列第 { $column } 欄有兔子。請選空格子。
refuse-on-statue = 第 { $row } 列第 { $column } 欄有雕像 { $value }。請選空格子。
refuse-no-mirrors-left = 鏡子不夠了：這個花園只有 { $mirrors } 面。請先收回一面。
refuse-too-long = 超過 1,000 個字元了。請發短一點。
refuse-unreadable = 讀不懂 { $piece }。請依次寫列、欄、鏡子：`1 2 \` 或 `1 2 \, 6 2 /`。
refuse-unclear = 不清楚 { $piece } 是什麼意思。請依次寫列、欄、鏡子：`1 2 \` 或 `1 2 \, 6 2 /`。
refuse-letter = 字母是給按鈕用的。`{ $letter }` 是第 { $row } 列第 { $column } 欄，請輸入 `{ $row } { $column } \` 或 `{ $row } { $column } /`。
refuse-letter-unknown = 字母是給按鈕用的。請依次輸入列、欄、鏡子，例如 `1 2 \`。
refuse-both-slants = 第 { $row } 列第 { $column } 欄同時寫了 `/` 和 `\`。請只留一個，例如 `1 2 \`。
refuse-nothing-typed = 請說明位置：列、欄、鏡子，例如 `1 2 \`。
refuse-overtaken = 你輸入時有人動過了，你的擺法會把那一步覆蓋掉。請先看看面板，再按**輸入**：你寫的內容還在。
refuse-no-mirror-at = 第 { $row } 列第 { $column } 欄沒有鏡子。請先寫列，例如 `1 2`。
refuse-no-mirror-placed = 噴水前請先放一面鏡子，用箭頭按鈕或 `/lapin mirror 1 2 \`。
refuse-nothing-to-undo = 沒有可撤銷的操作。
refuse-no-challenge-hints = 每日花園和競速沒有提示。可以用 `/lapin new` 練習。
refuse-code = 這不是花園代碼：{ $reason }。代碼的樣子是 `6x5-dbcccebccdbbee`。
code-not-found = 需要尺寸、連字元和一串字母
code-several = 有不止一個代碼
code-size = 列數和欄數是 3 到 16
code-length = 連字元後需要 { $expected } 個字母，現在有 { $found } 個
code-outside = { $piece } 在花園外面
code-shared = { $piece } 這一格放了兩樣東西
refuse-unwinnable = 那個花園贏不了：沒有路線既能淋濕兔子又能到達出口。請檢查代碼，或不填代碼生成新花園。
refuse-unsolved = 在限定時間內沒找到那個花園的獲勝路線。請換個代碼，或不填代碼生成新花園。
refuse-not-dealt = 在限定時間內沒生成出配得上該難度的花園。請再試一次。
refuse-still-playing = 請先玩完這個花園。
refuse-already-shared = 你已經在這裡分享過這次成績了。明天有新花園。
refuse-challenge-open = 那是今日花園，或正用於競速。截止之後代碼才能用。
refuse-played-today = 你今天已經玩過了。下一個花園：{ $when }。
refuse-race-here = 本頻道已有一場競速：請按它的**開玩**。{ $when }截止。
refuse-race-full = 這場競速已滿 100 人。請到別的頻道用 `/lapin race` 開一場。
refuse-race-ending = 這場競速已停止加入，{ $when }結束。之後可以按**再賽一場**。
refuse-raced-already = 這場競速你已經玩過了。參加下一場吧。
refuse-may-not-end = 只有發起人或管理員能結束競速。
refuse-not-a-racer = 只有這場比賽的參賽者才能開始下一輪。到時你也可以按**開玩**。
refuse-not-your-duel = 這是另外兩個人的對決。用 `/lapin duel` 發起你自己的。
refuse-duel-in-dm = 對決是發給兩個人的，請在你們共同的伺服器裡發起。
refuse-duel-self = 不能和自己對決。請選別人，或試試 `/lapin new`。
refuse-duel-bot = 機器人不能參加對決。請選一個人。
refuse-duel-open = 你們已經有一場未結束的對決，{ $when }截止。
refuse-too-many-duels = 你發起的對決還有 { $most } 場未結束。請先完成一場，或在那裡按**結束**。
refuse-duel-under-way = 雙方都已開始，這場對決要比到最後。
refuse-answer-sealed = 那個花園的成績仍在計算中。答案{ $when }公佈。
refuse-no-daily-that-day = 那天機器人沒有執行，所以沒有花園。`/lapin daily` 可以開啟今天的。
refuse-too-many-reminders = 本伺服器已有 { $most } 個提醒，達到了上限。請改為開啟本頻道的通知。
refuse-cannot-post = 機器人不能在這裡貼文，所以什麼都沒有改變。{ $cure }
refuse-admins-only = 這需要在伺服器中擁有「管理伺服器」權限。

## The terminal

terminal-welcome = 歡迎來到我的精彩遊戲
terminal-statues = 要放幾座雕像？
terminal-mirrors = 你想要幾面鏡子？
terminal-good-luck =
    祝你順利趕走兔子，這局你有 { $mirrors } 面鏡子可用。
    這是你今天的花園：
terminal-menu =
    你想做什麼？
    1: 噴水
    2: 新增鏡子
    3: 離開遊戲
terminal-row = 要把鏡子放在第幾列？
terminal-column = 要把鏡子放在第幾欄？
terminal-slant = 要放哪種鏡子？/ 還是 \ ？
terminal-won = 恭喜，你的得分是 { $score }
terminal-lost = { $mishap } 你輸了，得分是 { $score }
terminal-try-again = { $mishap } 鏡子都已回到你手上，再試一次吧。
terminal-no-mirrors-left = 你沒有鏡子了。請替換一面已放好的，或者噴水。
terminal-not-a-mirror = 請回答 / 或 \。
terminal-range = 請回答 { $least } 到 { $most } 之間的數字。
terminal-goodbye = 再見。
terminal-name = 玩家 { $number } 的名字（沒有更多玩家就按回車）：
terminal-cpus = 要幾個 CPU？
terminal-enter = 輪到 { $name }。按回車繼續。
terminal-take = 從哪個座位拿籌碼？
terminal-not-an-opponent = 請回答上面的某個座位號。
terminal-winner = 擲了 { $throws } 次後，{ $name } 獲勝，贏得 { $chips } 枚籌碼。

## Slash commands: 100 characters at most. A choice begins with its English word.

command-lcr = LCR，全頻道一起玩的骰子游戲
command-lcr-start = 開一桌，由你當房主
command-lcr-start-cpus = 加入幾個 CPU
command-lcr-start-chips = 每人的起始籌碼；少於 3 枚不計排名
command-lcr-start-rules = 使用哪種規則
command-lcr-start-dice = 每回合擲幾顆骰子
command-lcr-start-faces = 大家用的骰子：2 到 20 個 L、C、R 和句點，例如 LCR...（不計排名）
command-lcr-start-cheat = 房主用灌鉛骰子，並告知所有人（不計排名）
command-lcr-start-timer = 每回合秒數：5 到 600，0 表示不限時
command-lcr-start-seed = 種子和玩家相同，對局就相同（不計排名）
command-lcr-join = 入座、回到自己的座位，或排隊等下一局
command-lcr-leave = 離開這一桌；對局中由 CPU 接手
command-lcr-roll = 在自己的回合擲骰、推進 CPU 的回合，或開始遊戲
command-lcr-show = 把面板重新發到頻道最下面
command-lcr-odds = 每位玩家從現在起的勝率
command-lcr-stop = 結束遊戲，不計結果
command-lapin = Lapin Vorace，鏡子、水流和兔子的解謎遊戲
command-lapin-new = 生成一個花園
command-lapin-new-statues = 雕像數，也就是列數（不計排名）
command-lapin-new-mirrors = 鏡子數，也就是欄數（不計排名）
command-lapin-new-difficulty = 預設的尺寸和難度；預設簡單
command-lapin-new-garden = 花園代碼，例如 6x5-dbcccebccdbbee（不計排名）
command-lapin-new-together = 讓頻道里所有人都能操作（不計排名）
command-lapin-mirror = 放一面或多面鏡子
command-lapin-mirror-at = 列、欄，再加 / 或 \（也可用 f 或 b）。例如：1 2 \, 6 2 b
command-lapin-remove = 收回一面鏡子
command-lapin-remove-at = 列和欄。例如：1 2
command-lapin-fire = 噴水
command-lapin-undo = 撤銷一步
command-lapin-hint = 先給一條線索，之後每次指出該按的按鈕（不計排名）
command-lapin-show = 把你的花園重新發到頻道最下面
command-lapin-quit = 放棄，並檢視最佳路線
command-lapin-describe = 用文字描述你的花園，供螢幕閱讀器使用
command-lapin-daily = 玩人人相同的今日花園
command-lapin-daily-days_ago = 過去的某一天，最多 30 天前（不計排名）
command-lapin-race = 和全頻道在同一個花園裡競速
command-lapin-race-difficulty = 難度；預設中等
command-lapin-race-minutes = 開放多久；預設到所有人完成為止，最多 5 分鐘
command-lapin-race-rounds = 花園數量，最多 7 個；多於一個就是多輪比賽
command-lapin-duel = 向一位朋友發起花園對決，一天內完成
command-lapin-duel-opponent = 挑戰誰
command-lapin-duel-difficulty = 難度；預設為中等
command-lapin-learn = 用六個小花園學會這個遊戲
command-lapin-learn-lesson = 從第幾課開始，1 到 6
command-lapin-archive = 你最近 25 天的成績，以及開啟某一天的選單
command-stats = 某位玩家在本伺服器的戰績
command-stats-player = 誰的戰績；預設是你
command-leaderboard = 本伺服器最強的玩家
command-leaderboard-game = 哪個遊戲；預設每日花園
command-leaderboard-period = 哪段時間；預設本週
command-help = 玩法，以及機器人儲存的資訊
command-help-game = 要講解的遊戲
command-forget = 刪除機器人儲存的關於你的一切
command-admin = 本伺服器的設定
command-admin-setup = 更改設定；不帶選項則檢視
command-admin-setup-daily = 每天在本頻道發出每日花園
command-admin-setup-hour = 貼文的鐘點，按機器人的時區；初始為 9
command-admin-setup-language = 公開面板的語言
command-admin-setup-rules = /lcr start 未指定時使用的 LCR 規則
command-admin-unrank = 刪除某位成員在本伺服器的成績
command-admin-unrank-player = 誰的成績
choice-knockout = knockout: 淘汰，沒有籌碼就出局
choice-classic = classic: 經典，拿到籌碼就能回來
choice-wild = wild: 百搭，W 可以拿走籌碼
choice-three = three: 每枚籌碼一顆，最多三顆
choice-all-dice = all: 每枚籌碼一顆
choice-easy = easy: 簡單，6×5，轉幾個彎
choice-medium = medium: 中等，7×7，直觀路線走不通
choice-hard = hard: 困難，9×8，兩隻兔子
choice-expert = expert: 專家，9×8，兩隻兔子和所有訣竅
choice-lcr = lcr: 骰子游戲
choice-lapin = lapin: 花園解謎
choice-daily = daily: 每日花園
choice-today = today: 今天
choice-week = week: 本週，從週一起
choice-all-time = all: 全部
choice-last-week = last week: 上週，週一到週日
choice-language-auto = auto: 跟隨開局的人
