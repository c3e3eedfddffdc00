# Simplified Chinese. Model-written: docs/development.md says how to correct it.

## Both games

ranked = 计入排名
unranked = 不计排名
language-name = 简体中文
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
board-moved = 这个面板已移到下方。
closed-stopped = 游戏已中止。
closed-deserted = 所有人都离开了。
closed-replaced = 游戏闲置太久，已被替换。
closed-idle = 一整天没有人行动，游戏已关闭。
closed-time-up = 时间到。
sorry-not-saved = 抱歉，机器人暂时读不到已保存的游戏，所以什么都没有改变。请稍后再试。
sorry-unsure = 抱歉，机器人与已保存的游戏断开了，不知道刚才的操作是否生效。稍后可用 `/lcr show` 或 `/lapin show` 查看。
sorry-damaged = 抱歉，本频道保存的游戏已损坏。请换个频道，并告知机器人的运营者。
sorry-upgrading = 抱歉，机器人正在升级，所以什么都没有改变。请过几分钟再试。
sorry-broken = 抱歉，机器人出了点问题。请重试；`/lcr show` 或 `/lapin show` 可以找回你的面板。
board-not-posted = 你的操作已生效，但 Discord 没有显示面板。`/lcr show` 或 `/lapin show` 可以重新发出。
board-below = 好了。
sorry-slow = 抱歉，打开得太慢了。请再按一次。

## Buttons and menus.

button-join = 加入
button-leave = 离开
button-add-cpu = 添加 CPU
button-remove-cpu = 移除 CPU
button-start = 开始
button-start-with-cpus = 和 CPU 开始
button-cancel = 取消
button-roll = 掷骰
button-continue = 继续
button-skip = 跳过 CPU
button-odds = 胜率
button-predict = 预测
button-rematch = 再来一局
button-fire = 喷水
button-fire-anyway = 仍然喷水
button-undo = 撤销
button-type = 输入
button-hint = 提示
button-quit = 放弃
button-new-garden = 新花园
button-best-route = 最佳路线
button-obvious-route = 直观路线
button-my-route = 我的路线
button-share = 分享
button-confirm = 确认
button-keep-playing = 继续玩
button-play = 开玩
button-play-today = 今日花园
button-yesterday = 昨日答案
button-remind = 提醒我
button-end = 结束
button-next = 下一课
button-easy-garden = 简单花园
button-try-again = 再试一次
button-new-race = 再赛一场
button-next-round = 下一轮
button-new-public-garden = 新花园（公开）
button-learn = 学习
button-race = 竞速
button-dice = 骰子
button-post-here = 每天发到这里
button-warm-up = 先热身
button-start-the-clock = 开始计时
button-play-unranked = 不计排名玩
menu-take = 从谁那里拿筹码…
menu-seat = { $seat }：{ $name }（{ $chips } 枚）
menu-rules = 规则：{ $rules }
menu-knockout = 淘汰：没有筹码就出局
menu-classic = 经典：拿到筹码就能回来
menu-wild = 百搭：同经典，W 可以拿走筹码
menu-predict = 预测赢家…
menu-steer = 在哪里转向 { $arrows }…
menu-archive = 打开某一天…
route-title = 输入镜子
route-label = 行、列，再加 / 或 \（也可用 f 或 b）

## LCR

lcr-lobby-title = **LCR** · { $rules } · 等待中，{ $seats }/25 个座位
rules-knockout = 淘汰
rules-classic = 经典
rules-wild = 百搭
lcr-last-winner = 再来一局！上一局的赢家是 { $name }。
lcr-rules-knockout = 淘汰：每人 { $chips } 枚筹码。输光就出局，最后留下的人赢得奖池。
lcr-rules-classic = 经典：每人 { $chips } 枚筹码。输光后要等别人传来才能继续，最后还有筹码的人赢得奖池。
lcr-rules-wild = 百搭：每人 { $chips } 枚筹码。与经典相同，但 W 可拿走对手一枚筹码，三个 W 可拿走奖池。
lcr-dice-all = 每枚筹码掷一颗骰子
lcr-faces = 骰面 `{ $faces }`
lcr-cheat = { $name } 在用灌铅骰子作弊
lcr-seeded = 指定种子（{ $seed }）
lcr-timer = 每回合 { $seconds } 秒
lcr-try-classic = 人真多！用经典规则的话，不会有人掷一次就出局。
lcr-lobby-alone = 按**加入**就能玩。{ $host } 也可以现在就开始，对手是三个 CPU。
lcr-lobby-ready = 按**加入**就能玩。人到齐后由 { $host } 按**开始**。
lcr-closed = **LCR** · { $why } `/lcr start` 可以开新的一桌。

lcr-title = **LCR** · { $rules } · 第 { $throws } 掷
# These five stand inside a board: six characters at most, or four before a number.
lcr-out = x
lcr-pot = $ { $chips }
lcr-tag-host = {"*"}
lcr-tag-away = zzz
lcr-tag-left = CPU
lcr-how = ⬅️ 把一枚筹码向左传，➡️ 向右传，💰 放进奖池。⚪ 则留着。
lcr-untold = 此前还掷了 { $throws } 次：
lcr-rolled = { $name } 掷出 { $dice }：{ $moves }。
lcr-rolled-out = { $name } 掷出 { $dice }：{ $moves }。{ $name } 出局。
lcr-rolled-for = CPU 替 { $name } 掷出 { $dice }：{ $moves }。
lcr-rolled-for-out = CPU 替 { $name } 掷出 { $dice }：{ $moves }。{ $name } 出局。
lcr-to-left = 向左传 { $chips } 枚给 { $name }
lcr-to-right = 向右传 { $chips } 枚给 { $name }
lcr-to-pot = 放 { $chips } 枚进奖池
lcr-taken = 从 { $name } 那里拿走 { $chips } 枚
lcr-pot-taken = { $chips ->
        [0] 三个百搭，但奖池是空的
       *[other] 三个百搭，拿走奖池里的 { $chips } 枚
    }
lcr-kept = 不用传筹码
lcr-wild-pending = 还有一个百搭可用
lcr-to-roll = 轮到 { $name }{ $timer }。
lcr-to-pick = { $name } 要选择从谁那里拿筹码{ $timer }。
lcr-to-continue = 下一个是 { $name }：请按**继续**{ $timer }。
lcr-automatic = （{ $when }自动进行）
lcr-paused = 大家都不在，已暂停。按**继续**即可回到座位。
lcr-waiting = { $others ->
        [0] { $name } 在等下一局。
       *[other] { $name } 和另外 { $others } 人在等下一局。
    }
lcr-winner = ### 🏆 { $name } 赢得 { $chips } 枚筹码
lcr-place = 第 { $place } 名 { $name }
lcr-called = 🔮 猜中的人：{ $names }。
lcr-called-at = { $name }（当时胜率 { $chance }）
lcr-tally = 目前胜场：{ $tally }
lcr-lowest = 赢家的胜率一度低至 { $lowest }
lcr-reminder = { $name }，轮到你了，时间已过半。
lcr-reminder-late = { $name }，你超时了，机器人已替你掷骰。下一回合再错过，就会被标为暂离。
lcr-rematch-call = { $names }：已为你留好座位。
lcr-predict = 谁会赢？你只能猜一次，猜不中就不会有人看到。
lcr-predicted = 你预测 { $name } 会赢。猜中的话，最后的面板上会写出来。

odds-title = **LCR** · 各座位的(筹码)和从现在起的胜率
odds-title-lobby = **LCR** · 各座位的胜率（座位在开始时打乱）
odds-exact = 精确值。预计还要掷 { $throws } 次。
odds-estimate = 模拟估计，误差在 ±{ $margin } 个百分点以内。预计还要掷约 { $throws } 次。

## Lapin Vorace

grade-easy = 简单
grade-medium = 中等
grade-hard = 困难
grade-expert = 专家
garden-title = **Lapin Vorace** · { $about }
garden-together = 人人可玩
garden-goal = 淋湿兔子 `[R]`，再从右下角流出。雕像按数字扣分。水流一旦交叉就输。
garden-two-rabbits = 有两只兔子，水流必须把两只都淋湿。
garden-learn = 第一次玩？试试 `/lapin learn`。
garden-target = 雕像代价：**最少 { $best }**
garden-target-so-far = 雕像代价：目前 { $damage }，**最少 { $best }**
garden-target-found = 雕像代价：已找到的最佳路线为 **{ $best }**
garden-crossing = ⚠️ 这条线在 `+` 处交叉了。
garden-strays = ⚠️ 水流到不了出口，镜子也用完了。
garden-dry = 水流到了出口，但兔子还是干的。
garden-will-cross = 水流会在 `+` 处交叉，直接输掉。
garden-will-stray = 水流会从第 { $row } 行第 { $column } 列流出，而不是右下角。
garden-will-miss = 水流淋不到兔子。
garden-will-cost = 水流会碰到代价为 { $damage } 的雕像，得到 { $worth }。
garden-after-a-miss = 失误一次后，最多只能得到 { $worth }。
garden-worth-score = { $score } 的得分
garden-confirm-fire = **仍要喷水吗？**
garden-confirm-quit = **放弃这个花园吗？**
hint-from-the-right = 💡 水流从右边淋到兔子。
hint-from-below = 💡 水流从下方淋到兔子。
hint-first-rabbit = 💡 先淋湿第 { $row } 行第 { $column } 列的兔子。
hint-both-faces = 💡 有一面镜子正反两面都要用到。
hint-toll = 💡 水流会碰到雕像 { $values }。
hint-tangle = 💡 有条诱人的路会让水流交叉。另找一条吧。
hint-one-short = 💡 直观路线会差一面镜子。试试向左或向上转。
hint-undo = 👉 请按**撤销**：有一面镜子偏离了最佳路线。
hint-steer = 👉 下一步是 **{ $label }**，在第 { $row } 行第 { $column } 列。
hint-type = 👉 请按**输入**，加上 `{ $typed }`。
hint-fire = 👉 就是这条路线。请按**喷水**。
trick-used-twice = 诀窍是用上第 { $row } 行第 { $column } 列那面镜子的两面。
trick-far-first = 诀窍是先淋湿远处的兔子。
trick-far-first-and-twice = 诀窍是先淋湿远处的兔子，并用上第 { $row } 行第 { $column } 列那面镜子的两面。
trick-toll = 诀窍是穿过雕像 { $values }。
trick-turns-back = 诀窍是在第 { $row } 行第 { $column } 列朝远离出口的方向转。
obvious-one-more = 直观路线在 `!` 处还差一面镜子。
obvious-crosses = 直观路线在 `+` 处交叉。
garden-mirrors = 还剩 { $left } 面镜子
garden-attempt = 第 { $attempt } 次尝试，最多 { $worth }
garden-hits = { $damage ->
        [0] 不碰雕像
       *[other] 碰到的雕像合计 { $damage }
    }
garden-last-move = 上一步：{ $name }
garden-credits = 放镜子的人：{ $names }。
garden-code = 花园代码 `{ $code }`
garden-won = ### 💦 兔子跑掉了，用时 { $time }
garden-won-both = ### 💦 两只兔子都跑了，用时 { $time }
garden-score = 你的得分是 { $score }
garden-perfect = ### 🥕 完美，用时 { $time }
garden-won-at = 第 { $attempt } 次尝试成功。
garden-compare = 完美路线{ $hits }，用 { $mirrors } 面镜子，你用了 { $yours } 面。
garden-compare-found = 已知的最佳路线{ $hits }，用 { $mirrors } 面镜子，你用了 { $yours } 面。
garden-spares = 它避开了雕像 { $values }。
garden-crossed = 水流在第 { $row } 行第 { $column } 列交叉了。
garden-lost = 你输了：**得分是 { $score }**。
garden-lost-run = 这一局输了。
garden-wrong-exit = 水流从第 { $row } 行第 { $column } 列流出，而不是右下角。
garden-missed-rabbit = 水流找到了出口，但兔子还是干的。
garden-dry-rabbit = 水流没有淋到第 { $row } 行第 { $column } 列的兔子。
garden-try-again = `~` 是水痕。按**撤销**可以把镜子放回去。
garden-quit = 园丁放弃了，兔子留了下来。
garden-answer = 上图是最佳路线。
garden-answer-found = 上图是已知的最佳路线。
steer-right = 水流沿第 { $line } 行向右。
steer-left = 水流沿第 { $line } 行向左。
steer-down = 水流沿第 { $line } 列向下。
steer-up = 水流沿第 { $line } 列向上。
describe-size = 花园有 { $rows } 行 { $columns } 列。水流从第 1 行第 1 列向右进入，必须淋湿兔子，再从第 { $rows } 行第 { $columns } 列流出。
describe-row = 第 { $row } 行：{ $pieces }。
describe-rabbit = 第 { $column } 列是兔子
describe-statue = 第 { $column } 列是雕像 { $value }
describe-mirrors = 你的镜子：{ $mirrors }。
describe-shot = 上一次喷水的镜子：{ $mirrors }。
describe-answer = 最佳路线的镜子：{ $mirrors }。
describe-slash = 第 { $row } 行第 { $column } 列，斜杠
describe-backslash = 第 { $row } 行第 { $column } 列，反斜杠
describe-letter = 字母 { $letter } 是第 { $row } 行第 { $column } 列。
lesson-title = **Lapin Vorace** · 第 { $number } 课，共 { $lessons } 课
lesson-turning = 在字母处让水流转向，淋湿兔子 `[R]` 并从右下角流出，然后按**喷水**。
lesson-statues = 碰到雕像要付出它的数字，所以非碰不可时，挑最小的。
lesson-going-back = 水流也能向左、向上，所以绕过雕像再回来吧。
lesson-crossing = 水流一旦交叉就直接输，所以要从下方接近这只兔子。
lesson-both-faces = 镜子两面都能反射，所以经过兔子绕一圈，再从第二面镜子的背面弹出去。
lesson-two-rabbits = 有两只兔子时，两只都要淋湿，顺序不限，所以先试试远处那只。
lesson-too-costly = 兔子是淋湿了，但括号里的雕像合计 { $damage }，而最佳路线只要 { $target }。
lesson-passed = 🥕 这就是完美路线。
lesson-finished = 🥕 要学的就这些。先在本频道玩个简单花园热热身吧。今日花园会计时，而且只能玩一次。

daily-title = **Lapin Vorace** · { $day } 的花园 · { $grade }
daily-first = 今日花园只有一次机会，而且计时。第一次玩？先热个身吧，只要两分钟。
daily-over = { $day } 的花园已经结束，今天有新的花园。
daily-clock = 每天一次，已开始计时
daily-next = 下一个花园：{ $when }
daily-place = 今天 { $players } 人中{ $place }
daily-place-then = 那天 { $players } 人中{ $place }
daily-fastest = 你在{ $grade }难度的最快纪录
daily-streak = 🔥 连续 { $days } 天
daily-milestone = 🎉 你已经连胜 { $days } 天了。
rest-day-earned = 🛌 连赢五天，获得一个休息日：有一天没赢，连胜也不会中断。
rest-day-spent = 🛌 休息日已用掉，你的连胜还在。
daily-overnight = 午夜前开始：{ $when }截止
daily-confirm-quit = **放弃今日花园吗？** 没有第二次机会，今天会算作失败。
share-result = { $points }，用时 { $time }{ $undos ->
        [0] {""}
       *[other] ，撤销 { $undos } 次
    }
share-to-copy = 你不能在本频道发言，可以复制下面的成绩：
share-day = { $day } 的花园
share-attempts = 尝试 { $attempts } 次
post-title = ### 🐇 今日花园 · { $day } · { $grade }
post-intro = 用镜子改变水流的方向。每人一次机会，大约两分钟。
post-crowd = { $players } 人玩过 · { $perfect } 完美
post-usual-time = 通常用时 { $time }
post-champion = 👑 **{ $name }** 以 { $points }赢得上周冠军。
post-champion-by-time = 👑 **{ $name }** 以 { $points }赢得上周冠军，比 { $second } 快 { $margin }。
post-second = { $name } { $points } 分。
post-second-and-third = { $name } { $points } 分，{ $third } { $theirs } 分。
post-yesterday = 昨天：{ $podium }
post-streak = 🔥 本服务器连胜：{ $days } 天
reminder-on = 🔔 提醒已开启。如果你还没玩，这里每天的帖子会 @ 你。连续三次提醒都没玩，或再按一次，就会关闭。
reminder-off = 🔕 提醒已关闭。再按一次可重新开启。
archive-title = **Lapin Vorace** · 你的每日花园
archive-lost = x
archive-unfinished = ...
archive-legend = `x` 是失败，`...` 是没玩完。过去的日子还能补玩，但不计排名（`*`）。
archive-finders = { $players ->
        [0] 这里没有人玩过。
       *[other] 这里 { $players } 人中有 { $found } 人找到了。
    }
scoreboard-lost = 失败（兔子留下了）
race-title = **Lapin Vorace** · 竞速 · { $grade }
race-open = 按**开玩**，在自己的面板上解同一个花园。先比得分，再比速度。{ $when }截止。
race-last-call = ⏳ 大家都完成了。如果没有人再按**开玩**，将于{ $when }截止。
race-closes = 竞速{ $when }截止
race-confirm-end = { $playing ->
        [0] **现在结束竞速吗？** 没有人在玩。
       *[other] **结束竞速吗？** 之后不能再加入，还在玩的人有最后一分钟。
    }
race-ending = ⏳ 竞速已停止加入，{ $when }结束。
race-ended = 竞速已结束。
race-winner = ### 🏁 { $name } 获胜
race-winner-forgotten = ### 🏁 赢家后来要求删除了自己的数据
race-no-winner = 时间到，兔子还在那儿。
scoreboard-finished = 已有 { $players } 人完成。
race-playing = 正在玩：{ $names }
race-unfinished = 已超时：{ $names }
race-awaited = 正在等待 { $names }
match-title = **Lapin Vorace** · 第 { $round }/{ $rounds } 轮 · { $grade }
match-next = 参赛者都可以开始下一轮，否则比赛将于{ $when }结束。
match-winner = ### 🏁 { $name } 赢得比赛
match-tie = 总分相同时比用时。
match-confirm-end = **结束比赛吗？** 不再进入下一轮，还在玩的人有最后一分钟。
duel-title = **Lapin Vorace** · 对决 · { $grade }
duel-open = { $challenger } 向 { $opponent } 发起挑战。{ $when }截止。
duel-closes = 对决{ $when }截止
duel-played = { $name } 已经玩过了。
duel-called-off = 对决已取消。
duel-unplayed = 有一方没有参加，这场对决没有赢家。
duel-confirm-end = **取消对决吗？** 它不会计入任何人的成绩。

## Records

stats-title = **{ $name }** 在本服务器的战绩
stats-lcr = **LCR**：{ $games } 局，赢 { $won } 局（{ $ranked } 局计入排名）；按概率应赢 { $chance } 局
stats-lapin = **花园**：玩了 { $games } 次，成功 { $won } 次，完美 { $perfect } 次
stats-daily = **每日花园**：玩了 { $games } 次，成功 { $won } 次，完美 { $perfect } 次
stats-races = **竞速**：{ $games } 场，赢 { $won } 场
stats-streak = **连胜**：当前 { $current } 天，最高 { $best } 天
stats-times = 完美通关用时：最快 { $best }，通常 { $usual }
stats-rest-day = 🛌 还有一个休息日
stats-nothing = 在这里还没有完成过游戏。用 `/lapin daily` 或 `/lcr start` 开始吧。
period-today = 今天
period-week = 本周
period-last-week = 上周
period-all = 全部
leaders-lcr = **LCR 排行榜** · { $period }
leaders-lcr-legend = 数字是获胜局数。需至少两人、至少 3 枚筹码，且骰子公平。
leaders-lcr-empty = 还没有计入排名的胜局。凑齐两个人，再用 `/lcr start`。
leaders-wins = { $wins }
leaders-points = { $points }pt
leaders-lapin = **Lapin Vorace 排行榜** · { $period }
leaders-lapin-legend = 完美通关的积分：简单 1，中等 2，困难 3，专家 4。
leaders-lapin-empty = 还没有完美通关。用 `/lapin new` 生成一个花园。
leaders-daily = **每日花园排行榜** · { $period }
leaders-daily-legend = 每天最多 100 分，同分比用时。
leaders-daily-empty = 还没有人完成每日花园。试试 `/lapin daily`。
forget-question = 这会删除你在所有服务器的成绩、连胜、花园和提醒，并把你的 LCR 座位交给 CPU，且无法撤销。如果你玩过今日花园或进行中的竞速，机器人只会记住这一点，直到它结束。
forget-done = 好了。除了你是否玩过今日花园或进行中的竞速（保留到结束），机器人不再保存你的任何信息。
admin-settings =
    {""}**每日帖子**：{ $daily }
    {""}**面板语言**：{ $language }
    {""}**LCR 规则**：{ $rules }
admin-daily-off = 已关闭。`/admin setup daily: True` 可在本频道开启。
admin-daily-on = { $hour }:00（{ $zone }）发在 { $channel }。
admin-next = 下一帖：{ $when }。
admin-next-try = 然后用 `/admin setup daily: True` 重试；机器人也会自己重试：{ $when }。
admin-resting = 已暂停，直到这里有人玩每日花园。
admin-last-posted = { $day } 的帖子已发出。
admin-last-pending = Discord 还没有确认 { $day } 的帖子。
admin-last-missing = ⚠️ { $day } 的帖子不在。{ $cure }
cure-permission = 请在那个频道的设置里给机器人 **{ $permission }** 权限。
cure-not-in-server = 本服务器只装了它的命令。请用运营者的链接邀请机器人本身。
cure-not-in-thread = 机器人不在这个私密子区里：在这里 @ 它即可加入。
cure-locked = 子区已锁定：请解锁，或换一个频道。
cure-blocked = 被 AutoMod 拦截了。管理员可以在服务器的 AutoMod 设置里查看是哪条规则。
cure-deleted = 帖子被删除了。`/admin setup daily: True` 可以补发今天的。
cure-other = Discord 不允许。请重试，或请运营者查看日志。
permission-view = 查看频道
permission-send = 发送消息
permission-send-in-threads = 在子区内发送消息
admin-at-once = 马上
admin-any-language = 跟随开局的人
admin-unrank-question = 这会删除 **{ $name }** 在本服务器的全部成绩，且无法撤销。
admin-unrank-done = 好了。此人在这里的成绩已删除。

## Help. {""} lets a line begin with an asterisk.

help-lcr =
    {""}**LCR**：成为最后还有筹码的人，奖池就归你。
    每枚筹码掷一颗骰子，最多三颗。L ⬅️ 把一枚筹码向左传，R ➡️ 向右传，C 💰 放进奖池（`$`）。圆点 ⚪ 则留着。
    { $picture }
    {""}**淘汰**：没有筹码就出局（`x`）。**经典**：拿到筹码就能回来。**百搭**：W 🃏 拿走对手一枚筹码，三个 W 拿走奖池。
    超时的话，机器人会替你掷。出局了，或只是旁观？来**预测**赢家吧。`*` 是房主，`zzz` 是暂离。

    { $start } 开一桌，{ $join } 入座。用按钮或 { $roll } 来玩。{ $show } 把面板移到最下面，{ $stop } 结束游戏。
help-lcr-picture =
    Ben: L C .
    Ada ooo   ->  oooo
    Ben ooo   ->  o
    $         ->  o
help-lapin =
    {""}**Lapin Vorace**：水流从左上角进入。用镜子让它转向，淋湿兔子 `[R]`，再从右下角流出。{ $learn } 两分钟就能教会你。
    { $picture }
    字母是下一面镜子可以放的位置：这里按 `a →` 再按**喷水**就赢了。也可以用 { $mirror } 输入 `3 2 \`（行、列、镜子）。
    碰到雕像要付出它的数字，失误会用掉一次尝试。镜子两面都能反射。水流一旦交叉就直接输。

    { $new } 生成花园。{ $daily } 每天一次、计入成绩，{ $race } 让全频道比赛。
welcome = 把水流引向兔子：每天一道新谜题。也可以和全频道一起掷骰子。
help-more = 在 { $help } 里选一个游戏查看规则。{ $stats } 和 { $leaderboard } 显示成绩。
help-describe = 使用屏幕阅读器时，{ $describe } 可以用文字描述任何花园或课程。
help-data = 机器人会保存你的 Discord ID、显示名称、游戏和成绩，不会读取消息。{ $forget } 可以全部删除。

## Refusals

refuse-game-gone = 那局游戏早就不在了。用 `/lcr start` 或 `/lapin new` 重新开始吧。
refuse-game-over = 那局游戏已经结束。用 `/lcr start` 或 `/lapin new` 重新开始吧。
refuse-clash = `{ $one }` 和 `{ $other }` 不能一起用。请去掉一个。
refuse-range = `{ $option }` 必须在 { $least } 到 { $most } 之间。
refuse-too-fast = 请求太频繁了。请{ $when }再试。
refuse-busy = 机器人现在很忙，所以什么都没有改变。请过几秒再试。
refuse-too-many-games = 机器人同时进行的游戏已达上限。请过几分钟再试。
refuse-servers-only = 排行榜和别人的战绩属于服务器，请在服务器里查看。你自己的 `/stats` 在这里也能用。
refuse-may-not-write = 你不能在本频道发言，所以机器人不会替你在这里发消息。请到别的频道玩，或私信机器人。
refuse-unknown-command = 机器人不认识这个命令或取值。请重新加载 Discord，再从列表里选择。
refuse-option = 机器人读不懂其中一个选项（{ $reason }）。请重新加载 Discord，再从列表里选择命令。
refuse-no-lcr = 本频道没有 LCR 游戏。`/lcr start` 可以开一桌。
refuse-lcr-here = 本频道已有一局 LCR。`/lcr join` 可以加入，`/lcr show` 可以把它移到最下面；如果没人行动，{ $when }就能替换它。
refuse-not-seated = 你不在这一桌。按**加入**即可入座；如果已经开局，就等下一局。
refuse-already-seated = 你已经在这一桌了。
refuse-already-waiting = 你已在下一局的名单上。`/lcr leave` 可以退出名单。
refuse-table-full = 25 个座位已满。请移除一个 CPU，或到别的频道开局。
refuse-too-few = LCR 至少需要两名玩家。等人加入，或按**添加 CPU**。
refuse-no-cpu = 没有可移除的 CPU。
refuse-host-only = 目前只有房主能这样做。{ $when }在座的人都可以。
refuse-not-started = 游戏还没开始。由房主按**开始**。
refuse-not-your-turn = 还没轮到你：现在轮到 { $name }。
refuse-pick-pending = { $name } 要先在面板上选择拿走谁的筹码。
refuse-nothing-to-take = 那个座位没有筹码可拿。请另选一个。
refuse-knocked-out = 你已出局，但下一局的座位还留着。这期间可以**预测**赢家，或在 CPU 的回合按**继续**。
refuse-still-in = 你还在游戏中。只有旁观者和出局的人可以预测。
refuse-already-predicted = 这一局你已经预测过了。
refuse-too-many-predictions = 这一局的预测已满。下一局再试吧。
refuse-not-a-candidate = 那个座位已出局。请再按**预测**，另选一个。
refuse-may-not-stop = 只有房主或管理员能中止这局游戏。如果没人行动，{ $when }任何人都可以。
refuse-timer = `timer` 是 5 到 600 秒，0 表示不限时。
refuse-face = `faces` 的第 { $place } 面是 { $piece }。请使用 L、C、R 和句点，例如 `LCR...`。
refuse-face-count = 骰子有 2 到 20 面，而 `faces` 给了 { $count } 面。试试 `LCR...`。
refuse-no-center = `faces` 里要有 C，否则筹码永远不会减少。试试 `LCR...`。
refuse-no-garden = 你在本频道没有花园。`/lapin new` 可以生成一个。
refuse-garden-here = 你在这里已经有花园了。`/lapin show` 可以把它移到最下面，`/lapin quit` 可以结束它。
refuse-shared-garden-here = 本频道已有一个人人可玩的花园。请加入，或去掉 `together`；如果没人行动，{ $when }就能替换它。
refuse-not-your-garden = 这是 { $name } 的花园。`/lapin new` 可以生成你自己的。
refuse-may-not-quit = 只有 { $name } 或管理员能结束这个花园。`/lapin new` 可以生成你自己的。
refuse-outside = 第 { $row } 行第 { $column } 列在花园外面。行是 1 到 { $rows }，列是 1 到 { $columns }。
refuse-on-rabbit = 第 { $row } 行第 { $column } 列有兔子。请选空格子。
refuse-on-statue = 第 { $row } 行第 { $column } 列有雕像 { $value }。请选空格子。
refuse-no-mirrors-left = 镜子不够了：这个花园只有 { $mirrors } 面。请先收回一面。
refuse-too-long = 超过 1,000 个字符了。请发短一点。
refuse-unreadable = 读不懂 { $piece }。请依次写行、列、镜子：`1 2 \` 或 `1 2 \, 6 2 /`。
refuse-unclear = 不清楚 { $piece } 是什么意思。请依次写行、列、镜子：`1 2 \` 或 `1 2 \, 6 2 /`。
refuse-letter = 字母是给按钮用的。`{ $letter }` 是第 { $row } 行第 { $column } 列，请输入 `{ $row } { $column } \` 或 `{ $row } { $column } /`。
refuse-letter-unknown = 字母是给按钮用的。请依次输入行、列、镜子，例如 `1 2 \`。
refuse-both-slants = 第 { $row } 行第 { $column } 列同时写了 `/` 和 `\`。请只留一个，例如 `1 2 \`。
refuse-nothing-typed = 请说明位置：行、列、镜子，例如 `1 2 \`。
refuse-overtaken = 你输入时有人动过了，你的摆法会把那一步覆盖掉。请先看看面板，再按**输入**：你写的内容还在。
refuse-no-mirror-at = 第 { $row } 行第 { $column } 列没有镜子。请先写行，例如 `1 2`。
refuse-no-mirror-placed = 喷水前请先放一面镜子，用箭头按钮或 `/lapin mirror 1 2 \`。
refuse-nothing-to-undo = 没有可撤销的操作。
refuse-no-challenge-hints = 每日花园和竞速没有提示。可以用 `/lapin new` 练习。
refuse-code = 这不是花园代码：{ $reason }。代码的样子是 `6x5-dbcccebccdbbee`。
code-not-found = 需要尺寸、连字符和一串字母
code-several = 有不止一个代码
code-size = 行数和列数是 3 到 16
code-length = 连字符后需要 { $expected } 个字母，现在有 { $found } 个
code-outside = { $piece } 在花园外面
code-shared = { $piece } 这一格放了两样东西
refuse-unwinnable = 那个花园赢不了：没有路线既能淋湿兔子又能到达出口。请检查代码，或不填代码生成新花园。
refuse-unsolved = 在限定时间内没找到那个花园的获胜路线。请换个代码，或不填代码生成新花园。
refuse-not-dealt = 在限定时间内没生成出配得上该难度的花园。请再试一次。
refuse-still-playing = 请先玩完这个花园。
refuse-already-shared = 你已经在这里分享过这次成绩了。明天有新花园。
refuse-challenge-open = 那是今日花园，或正用于竞速。截止之后代码才能用。
refuse-played-today = 你今天已经玩过了。下一个花园：{ $when }。
refuse-race-here = 本频道已有一场竞速：请按它的**开玩**。{ $when }截止。
refuse-race-full = 这场竞速已满 100 人。请到别的频道用 `/lapin race` 开一场。
refuse-race-ending = 这场竞速已停止加入，{ $when }结束。之后可以按**再赛一场**。
refuse-raced-already = 这场竞速你已经玩过了。参加下一场吧。
refuse-may-not-end = 只有发起人或管理员能结束竞速。
refuse-not-a-racer = 只有这场比赛的参赛者才能开始下一轮。到时你也可以按**开玩**。
refuse-not-your-duel = 这是另外两个人的对决。用 `/lapin duel` 发起你自己的。
refuse-duel-in-dm = 对决是发给两个人的，请在你们共同的服务器里发起。
refuse-duel-self = 不能和自己对决。请选别人，或试试 `/lapin new`。
refuse-duel-bot = 机器人不能参加对决。请选一个人。
refuse-duel-open = 你们已经有一场未结束的对决，{ $when }截止。
refuse-too-many-duels = 你发起的对决还有 { $most } 场未结束。请先完成一场，或在那里按**结束**。
refuse-duel-under-way = 双方都已开始，这场对决要比到最后。
refuse-answer-sealed = 那个花园的成绩仍在计算中。答案{ $when }公布。
refuse-no-daily-that-day = 那天机器人没有运行，所以没有花园。`/lapin daily` 可以打开今天的。
refuse-too-many-reminders = 本服务器已有 { $most } 个提醒，达到了上限。请改为开启本频道的通知。
refuse-cannot-post = 机器人不能在这里发帖，所以什么都没有改变。{ $cure }
refuse-admins-only = 这需要在服务器中拥有“管理服务器”权限。

## The terminal

terminal-welcome = 欢迎来到我的精彩游戏
terminal-statues = 要放几座雕像？
terminal-mirrors = 你想要几面镜子？
terminal-good-luck =
    祝你顺利赶走兔子，这局你有 { $mirrors } 面镜子可用。
    这是你今天的花园：
terminal-menu =
    你想做什么？
    1: 喷水
    2: 添加镜子
    3: 离开游戏
terminal-row = 要把镜子放在第几行？
terminal-column = 要把镜子放在第几列？
terminal-slant = 要放哪种镜子？/ 还是 \ ？
terminal-won = 恭喜，你的得分是 { $score }
terminal-lost = { $mishap } 你输了，得分是 { $score }
terminal-try-again = { $mishap } 镜子都已回到你手上，再试一次吧。
terminal-no-mirrors-left = 你没有镜子了。请替换一面已放好的，或者喷水。
terminal-not-a-mirror = 请回答 / 或 \。
terminal-range = 请回答 { $least } 到 { $most } 之间的数字。
terminal-goodbye = 再见。
terminal-name = 玩家 { $number } 的名字（没有更多玩家就按回车）：
terminal-cpus = 要几个 CPU？
terminal-enter = 轮到 { $name }。按回车继续。
terminal-take = 从哪个座位拿筹码？
terminal-not-an-opponent = 请回答上面的某个座位号。
terminal-winner = 掷了 { $throws } 次后，{ $name } 获胜，赢得 { $chips } 枚筹码。

## Slash commands: 100 characters at most. A choice begins with its English word.

command-lcr = LCR，全频道一起玩的骰子游戏
command-lcr-start = 开一桌，由你当房主
command-lcr-start-cpus = 加入几个 CPU
command-lcr-start-chips = 每人的起始筹码；少于 3 枚不计排名
command-lcr-start-rules = 使用哪种规则
command-lcr-start-dice = 每回合掷几颗骰子
command-lcr-start-faces = 大家用的骰子：2 到 20 个 L、C、R 和句点，例如 LCR...（不计排名）
command-lcr-start-cheat = 房主用灌铅骰子，并告知所有人（不计排名）
command-lcr-start-timer = 每回合秒数：5 到 600，0 表示不限时
command-lcr-start-seed = 种子和玩家相同，对局就相同（不计排名）
command-lcr-join = 入座、回到自己的座位，或排队等下一局
command-lcr-leave = 离开这一桌；对局中由 CPU 接手
command-lcr-roll = 在自己的回合掷骰、推进 CPU 的回合，或开始游戏
command-lcr-show = 把面板重新发到频道最下面
command-lcr-odds = 每位玩家从现在起的胜率
command-lcr-stop = 结束游戏，不计结果
command-lapin = Lapin Vorace，镜子、水流和兔子的解谜游戏
command-lapin-new = 生成一个花园
command-lapin-new-statues = 雕像数，也就是行数（不计排名）
command-lapin-new-mirrors = 镜子数，也就是列数（不计排名）
command-lapin-new-difficulty = 预设的尺寸和难度；默认简单
command-lapin-new-garden = 花园代码，例如 6x5-dbcccebccdbbee（不计排名）
command-lapin-new-together = 让频道里所有人都能操作（不计排名）
command-lapin-mirror = 放一面或多面镜子
command-lapin-mirror-at = 行、列，再加 / 或 \（也可用 f 或 b）。例如：1 2 \, 6 2 b
command-lapin-remove = 收回一面镜子
command-lapin-remove-at = 行和列。例如：1 2
command-lapin-fire = 喷水
command-lapin-undo = 撤销一步
command-lapin-hint = 先给一条线索，之后每次指出该按的按钮（不计排名）
command-lapin-show = 把你的花园重新发到频道最下面
command-lapin-quit = 放弃，并查看最佳路线
command-lapin-describe = 用文字描述你的花园，供屏幕阅读器使用
command-lapin-daily = 玩人人相同的今日花园
command-lapin-daily-days_ago = 过去的某一天，最多 30 天前（不计排名）
command-lapin-race = 和全频道在同一个花园里竞速
command-lapin-race-difficulty = 难度；默认中等
command-lapin-race-minutes = 开放多久；默认到所有人完成为止，最多 5 分钟
command-lapin-race-rounds = 花园数量，最多 7 个；多于一个就是多轮比赛
command-lapin-duel = 向一位朋友发起花园对决，一天内完成
command-lapin-duel-opponent = 挑战谁
command-lapin-duel-difficulty = 难度；默认为中等
command-lapin-learn = 用六个小花园学会这个游戏
command-lapin-learn-lesson = 从第几课开始，1 到 6
command-lapin-archive = 你最近 25 天的成绩，以及打开某一天的菜单
command-stats = 某位玩家在本服务器的战绩
command-stats-player = 谁的战绩；默认是你
command-leaderboard = 本服务器最强的玩家
command-leaderboard-game = 哪个游戏；默认每日花园
command-leaderboard-period = 哪段时间；默认本周
command-help = 玩法，以及机器人保存的信息
command-help-game = 要讲解的游戏
command-forget = 删除机器人保存的关于你的一切
command-admin = 本服务器的设置
command-admin-setup = 更改设置；不带选项则查看
command-admin-setup-daily = 每天在本频道发出每日花园
command-admin-setup-hour = 发帖的钟点，按机器人的时区；初始为 9
command-admin-setup-language = 公开面板的语言
command-admin-setup-rules = /lcr start 未指定时使用的 LCR 规则
command-admin-unrank = 删除某位成员在本服务器的成绩
command-admin-unrank-player = 谁的成绩
choice-knockout = knockout: 淘汰，没有筹码就出局
choice-classic = classic: 经典，拿到筹码就能回来
choice-wild = wild: 百搭，W 可以拿走筹码
choice-three = three: 每枚筹码一颗，最多三颗
choice-all-dice = all: 每枚筹码一颗
choice-easy = easy: 简单，6×5，转几个弯
choice-medium = medium: 中等，7×7，直观路线走不通
choice-hard = hard: 困难，9×8，两只兔子
choice-expert = expert: 专家，9×8，两只兔子和所有诀窍
choice-lcr = lcr: 骰子游戏
choice-lapin = lapin: 花园解谜
choice-daily = daily: 每日花园
choice-today = today: 今天
choice-week = week: 本周，从周一起
choice-all-time = all: 全部
choice-last-week = last week: 上周，周一到周日
choice-language-auto = auto: 跟随开局的人
