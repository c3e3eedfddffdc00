# Japanese. Model-written: docs/development.md says how to correct it.

## Both games

ranked = ランキング対象
unranked = ランキング対象外
language-name = 日本語
decimal-mark = {"."}
percent = { $number }%
points = { $points }ポイント
ordinal = { $number }位
list-comma = 、
clause-comma = 、
sentence-gap = {""}
date = { $year }/{ $month }/{ $day }
list-and = { $others }、{ $last }
list-more = ほか{ $more }人
board-moved = このボードは下に移動しました。
closed-stopped = ゲームは中止されました。
closed-deserted = 全員が退席しました。
closed-replaced = 放置されていたため、別のゲームに置き換えられました。
closed-idle = 1日間動きがなかったため、ゲームを終了しました。
closed-time-up = 時間切れです。
sorry-not-saved = すみません、保存されたゲームにアクセスできないため、何も変わっていません。少し待ってからお試しください。
sorry-unsure = すみません、保存されたゲームとの接続が切れ、今の操作が反映されたか分かりません。少し待ってから `/lcr show` か `/lapin show` で確認してください。
sorry-damaged = すみません、このチャンネルの保存データが壊れています。別のチャンネルを使い、Botの運営者に知らせてください。
sorry-upgrading = すみません、Botを更新中のため、何も変わっていません。数分後にお試しください。
sorry-broken = すみません、Bot側で問題が起きました。もう一度お試しください。`/lcr show` か `/lapin show` でボードを再表示できます。
board-not-posted = 操作は反映されましたが、Discordがボードを表示しませんでした。`/lcr show` か `/lapin show` で再投稿できます。
board-below = 完了しました。
sorry-slow = すみません、開くのに時間がかかりすぎました。もう一度押してください。

## Buttons and menus.

button-join = 参加
button-leave = 退席
button-add-cpu = CPUを追加
button-remove-cpu = CPUを外す
button-start = 開始
button-start-with-cpus = CPUと開始
button-cancel = キャンセル
button-roll = 振る
button-continue = 続ける
button-skip = CPUをスキップ
button-odds = 勝率
button-predict = 予想
button-rematch = 再戦
button-fire = 放水
button-fire-anyway = このまま放水
button-undo = 戻す
button-type = 入力
button-hint = ヒント
button-quit = 降参
button-new-garden = 新しい庭
button-best-route = 最善ルート
button-obvious-route = 素直なルート
button-my-route = 自分のルート
button-share = シェア
button-confirm = 確定
button-keep-playing = プレイに戻る
button-play = プレイ
button-play-today = 今日の庭
button-yesterday = 昨日の答え
button-remind = 通知する
button-end = 終了
button-next = 次へ
button-easy-garden = かんたんな庭
button-try-again = もう一度
button-new-race = もう一度レース
button-next-round = 次のラウンド
button-new-public-garden = 新しい庭（公開）
button-learn = 遊び方
button-race = レース
button-dice = サイコロ
button-post-here = 毎日ここに投稿
button-warm-up = 練習する
button-start-the-clock = 計測を開始
button-play-unranked = ランク外でプレイ
menu-take = チップを取る相手…
menu-seat = { $seat }: { $name }（{ $chips }枚）
menu-rules = ルール：{ $rules }
menu-knockout = ノックアウト：チップがなくなると脱落
menu-classic = クラシック：チップが回ってくれば復帰
menu-wild = ワイルド：クラシックに加え、Wでチップを奪う
menu-predict = 勝者を予想…
menu-steer = { $arrows } に曲げる場所…
menu-archive = 日付を選ぶ…
route-title = 鏡を入力
route-label = 行、列、/ か \（f か b も可）

## LCR

lcr-lobby-title = **LCR** · { $rules } · 募集中、{ $seats }/25席
rules-knockout = ノックアウト
rules-classic = クラシック
rules-wild = ワイルド
lcr-last-winner = 再戦です！前回の勝者は { $name }。
lcr-rules-knockout = ノックアウト：チップは各{ $chips }枚。なくなると脱落し、最後に残った人がポットを獲得します。
lcr-rules-classic = クラシック：チップは各{ $chips }枚。なくなったら回ってくるまで休み、最後までチップを持っていた人がポットを獲得します。
lcr-rules-wild = ワイルド：チップは各{ $chips }枚。クラシックと同じですが、Wで相手のチップを1枚、Wが3つでポットを奪えます。
lcr-dice-all = チップ1枚につきサイコロ1個
lcr-faces = 出目 `{ $faces }`
lcr-cheat = { $name } はイカサマサイコロを使用
lcr-seeded = シード指定（{ $seed }）
lcr-timer = 1ターン{ $seconds }秒
lcr-try-classic = 大人数ですね！クラシックなら、1回振っただけで脱落することはありません。
lcr-lobby-alone = **参加**を押すと遊べます。{ $host } は今すぐ、CPU3体を相手に始めることもできます。
lcr-lobby-ready = **参加**を押すと遊べます。全員そろったら { $host } が**開始**を押します。
lcr-closed = **LCR** · { $why } `/lcr start` で新しいテーブルを開けます。

lcr-title = **LCR** · { $rules } · { $throws }投目
# These five stand inside a board: six characters at most, or four before a number.
lcr-out = x
lcr-pot = $ { $chips }
lcr-tag-host = {"*"}
lcr-tag-away = zzz
lcr-tag-left = CPU
lcr-how = ⬅️ は左へ、➡️ は右へ、💰 はポットへチップを1枚渡します。⚪ はそのままです。
lcr-untold = その前に{ $throws }投あり：
lcr-rolled = { $name } の出目 { $dice }：{ $moves }。
lcr-rolled-out = { $name } の出目 { $dice }：{ $moves }。{ $name } は脱落です。
lcr-rolled-for = { $name } の代わりにCPUが振って { $dice }：{ $moves }。
lcr-rolled-for-out = { $name } の代わりにCPUが振って { $dice }：{ $moves }。{ $name } は脱落です。
lcr-to-left = 左へ、{ $name } に{ $chips }枚
lcr-to-right = 右へ、{ $name } に{ $chips }枚
lcr-to-pot = ポットに{ $chips }枚
lcr-taken = { $name } から{ $chips }枚獲得
lcr-pot-taken = { $chips ->
        [0] ワイルド三つ、でもポットは空
       *[other] ワイルド三つでポットの{ $chips }枚を獲得
    }
lcr-kept = 渡すチップなし
lcr-wild-pending = ワイルドが1つ未使用
lcr-to-roll = { $name } の番です{ $timer }。
lcr-to-pick = { $name } がチップを取る相手を選びます{ $timer }。
lcr-to-continue = 次は { $name } です。**続ける**を押してください{ $timer }。
lcr-automatic = （{ $when }に自動）
lcr-paused = 全員が離席中のため一時停止しています。**続ける**を押すと席に戻れます。
lcr-waiting = { $others ->
        [0] { $name } が再戦を待っています。
       *[other] { $name } ほか{ $others }人が再戦を待っています。
    }
lcr-winner = ### 🏆 { $name } の勝ち、チップ{ $chips }枚
lcr-place = { $place }位 { $name }
lcr-called = 🔮 予想的中：{ $names }。
lcr-called-at = { $name }（勝率{ $chance }の時点）
lcr-tally = ここまでの勝ち数：{ $tally }
lcr-lowest = 勝者の勝率は一時{ $lowest }まで下がりました
lcr-reminder = { $name }、あなたの番です。持ち時間は残り半分です。
lcr-reminder-late = { $name }、時間切れのためBotが代わりに振りました。次の番も逃すと離席扱いになります。
lcr-rematch-call = { $names }：席を用意してあります。
lcr-predict = 誰が勝つでしょう？予想は1回だけで、当たらない限り誰にも見えません。
lcr-predicted = { $name } と予想しました。当たれば最後のボードに表示されます。

odds-title = **LCR** · 各席の(チップ)と、ここからの勝率
odds-title-lobby = **LCR** · 各席の勝率（席順は開始時にシャッフルされます）
odds-exact = 厳密な値です。残りは平均{ $throws }投。
odds-estimate = シミュレーションによる推定で、誤差は±{ $margin }ポイント。残りは約{ $throws }投。

## Lapin Vorace

grade-easy = かんたん
grade-medium = ふつう
grade-hard = むずかしい
grade-expert = エキスパート
garden-title = **Lapin Vorace** · { $about }
garden-together = みんなでプレイ
garden-goal = ウサギ `[R]` に水をかけ、右下から外へ出しましょう。像は数字の分だけ減点です。水が交差すると負けです。
garden-two-rabbits = ウサギは2匹います。両方に水をかけてください。
garden-learn = はじめてなら `/lapin learn` をどうぞ。
garden-target = 像のコスト：**最小{ $best }**
garden-target-so-far = 像のコスト：現在{ $damage }、**最小{ $best }**
garden-target-found = 像のコスト：見つかった最善ルートで**{ $best }**
garden-crossing = ⚠️ 線が `+` で交差しています。
garden-strays = ⚠️ 水は出口に届かず、鏡も残っていません。
garden-dry = 水は出口に届きますが、ウサギには当たりません。
garden-will-cross = 水が `+` で交差し、即負けになります。
garden-will-stray = 水は右下ではなく、{ $row }行{ $column }列から出ます。
garden-will-miss = 水はウサギに当たりません。
garden-will-cost = 水はコスト{ $damage }の像に当たり、{ $worth }になります。
garden-after-a-miss = 失敗したあとは、最大でも{ $worth }です。
garden-worth-score = スコア{ $score }
garden-confirm-fire = **それでも放水しますか？**
garden-confirm-quit = **この庭をあきらめますか？**
hint-from-the-right = 💡 水は右からウサギに届きます。
hint-from-below = 💡 水は下からウサギに届きます。
hint-first-rabbit = 💡 先に{ $row }行{ $column }列のウサギに水をかけましょう。
hint-both-faces = 💡 両面を使う鏡が1枚あります。
hint-toll = 💡 水は像{ $values }に当たります。
hint-tangle = 💡 よさそうな道は水が交差します。別の道を探しましょう。
hint-one-short = 💡 素直なルートだと鏡が1枚足りません。左か上へ曲げてみましょう。
hint-undo = 👉 **戻す**を押してください。最善ルートから外れた鏡があります。
hint-steer = 👉 次は **{ $label }**（{ $row }行{ $column }列）です。
hint-type = 👉 **入力**を押して `{ $typed }` を追加してください。
hint-fire = 👉 これが正解のルートです。**放水**を押しましょう。
trick-used-twice = コツは、{ $row }行{ $column }列の鏡を両面とも使うことでした。
trick-far-first = コツは、遠いウサギに先に水をかけることでした。
trick-far-first-and-twice = コツは、遠いウサギに先に水をかけ、{ $row }行{ $column }列の鏡を両面とも使うことでした。
trick-toll = コツは、像{ $values }を通り抜けることでした。
trick-turns-back = コツは、{ $row }行{ $column }列で出口と逆へ曲がることでした。
obvious-one-more = 素直なルートでは、`!` で鏡が1枚足りません。
obvious-crosses = 素直なルートは `+` で交差します。
garden-mirrors = 鏡は残り{ $left }枚
garden-attempt = { $attempt }回目、最大{ $worth }
garden-hits = { $damage ->
        [0] 像に当たらず
       *[other] 当たる像が合計{ $damage }で
    }
garden-last-move = 最後に動かした人：{ $name }
garden-credits = 鏡を置いた人：{ $names }。
garden-code = 庭のコード `{ $code }`
garden-won = ### 💦 ウサギを追い払いました（{ $time }）
garden-won-both = ### 💦 ウサギが2匹とも逃げました（{ $time }）
garden-score = スコアは{ $score }
garden-perfect = ### 🥕 パーフェクト（{ $time }）
garden-won-at = { $attempt }回目で成功しました。
garden-compare = 完璧なルートは{ $hits }、鏡は{ $mirrors }枚です（あなたは{ $yours }枚）。
garden-compare-found = 見つかった最善ルートは{ $hits }、鏡は{ $mirrors }枚です（あなたは{ $yours }枚）。
garden-spares = 像{ $values }には当たりません。
garden-crossed = 水が{ $row }行{ $column }列で交差しました。
garden-lost = 負けです。**スコアは{ $score }**。
garden-lost-run = この挑戦は負けです。
garden-wrong-exit = 水は右下ではなく、{ $row }行{ $column }列から出ました。
garden-missed-rabbit = 水は出口に着きましたが、ウサギは濡れていません。
garden-dry-rabbit = 水は{ $row }行{ $column }列のウサギに当たりません。
garden-try-again = `~` は水の跡です。**戻す**で鏡を元に戻せます。
garden-quit = 庭師はあきらめ、ウサギは居座ります。
garden-answer = 上の図が最善ルートです。
garden-answer-found = 上の図が、見つかった中での最善ルートです。
steer-right = 水は{ $line }行目を右へ進んでいます。
steer-left = 水は{ $line }行目を左へ進んでいます。
steer-down = 水は{ $line }列目を下へ進んでいます。
steer-up = 水は{ $line }列目を上へ進んでいます。
describe-size = 庭は{ $rows }行{ $columns }列です。水は1行1列から右向きに入ります。ウサギを濡らし、{ $rows }行{ $columns }列から出る必要があります。
describe-row = { $row }行目：{ $pieces }。
describe-rabbit = { $column }列にウサギ
describe-statue = { $column }列に像{ $value }
describe-mirrors = 置いた鏡：{ $mirrors }。
describe-shot = 最後の放水の鏡：{ $mirrors }。
describe-answer = 最善ルートの鏡：{ $mirrors }。
describe-slash = { $row }行{ $column }列にスラッシュ
describe-backslash = { $row }行{ $column }列にバックスラッシュ
describe-letter = { $letter } は{ $row }行{ $column }列です。
lesson-title = **Lapin Vorace** · レッスン { $number }/{ $lessons }
lesson-turning = 文字の場所で水を曲げ、ウサギ `[R]` を通って右下から出るようにして、**放水**を押しましょう。
lesson-statues = 像に当てると、その数字の分だけ損をします。避けられないときは一番小さい像を選びましょう。
lesson-going-back = 水は左にも上にも進めます。像を回り込んで戻ってきましょう。
lesson-crossing = 水が交差すると即負けです。このウサギには下から近づきましょう。
lesson-both-faces = 鏡は両面で反射します。ウサギを通って一周し、2枚目の鏡の裏で跳ね返しましょう。
lesson-two-rabbits = ウサギが2匹なら両方に水をかけます。順番は自由なので、遠いほうから試しましょう。
lesson-too-costly = ウサギには当たりましたが、かっこ付きの像の合計が{ $damage }です。最善ルートなら{ $target }です。
lesson-passed = 🥕 それが完璧なルートです。
lesson-finished = 🥕 覚えることはこれで全部です。まずはこのチャンネルで、かんたんな庭をどうぞ。今日の庭は時間を計り、挑戦は1回だけです。

daily-title = **Lapin Vorace** · { $day } の庭 · { $grade }
daily-first = 今日の庭に挑戦できるのは1回だけで、時間も計ります。初めてなら、まず2分ほど練習しましょう。
daily-over = { $day }の庭は終了しました。今日は新しい庭があります。
daily-clock = 挑戦は1日1回、計測中です
daily-next = 次の庭は{ $when }
daily-place = 今日は{ $players }人中{ $place }
daily-place-then = その日は{ $players }人中{ $place }
daily-fastest = 「{ $grade }」の自己最速
daily-streak = 🔥 { $days }日連続
daily-milestone = 🎉 連続記録が{ $days }日になりました。
rest-day-earned = 🛌 5連勝でお休みを1日獲得しました。勝てない日が1日あっても連続記録は続きます。
rest-day-spent = 🛌 お休みを使ったので、連続記録は続いています。
daily-overnight = 日付が変わる前に開始：締め切りは{ $when }
daily-confirm-quit = **今日の庭をあきらめますか？** やり直しはできず、今日は負けになります。
share-result = { $points }（{ $time }{ $undos ->
        [0] {""}
       *[other] 、戻す{ $undos }回
    }）
share-to-copy = このチャンネルには書き込めないため、結果をコピーして使ってください：
share-day = { $day } の庭
share-attempts = 放水{ $attempts }回
post-title = ### 🐇 今日の庭 · { $day } · { $grade }
post-intro = 鏡で水の向きを変えましょう。挑戦は1人1回、2分ほどです。
post-crowd = { $players }人がプレイ · パーフェクト{ $perfect }
post-usual-time = 標準タイム{ $time }
post-champion = 👑 先週の優勝は **{ $name }**（{ $points }）。
post-champion-by-time = 👑 先週の優勝は **{ $name }**（{ $points }）。{ $second } より{ $margin }速いタイムでした。
post-second = { $name } は{ $points }でした。
post-second-and-third = { $name } は{ $points }、{ $third } は{ $theirs }でした。
post-yesterday = 昨日：{ $podium }
post-streak = 🔥 サーバーの連続記録：{ $days }日
reminder-on = 🔔 通知をオンにしました。まだプレイしていない日は、ここの毎日の投稿でメンションします。3回続けてプレイがないか、もう一度押すとオフになります。
reminder-off = 🔕 通知をオフにしました。もう一度押すとオンに戻ります。
archive-title = **Lapin Vorace** · 毎日の庭の記録
archive-lost = x
archive-unfinished = ...
archive-legend = `x` は負け、`...` は途中です。過ぎた日もランキング対象外（`*`）で遊べます。
archive-finders = { $players ->
        [0] ここでは誰もプレイしていません。
       *[other] ここでは{ $players }人中{ $found }人が見つけました。
    }
scoreboard-lost = 負け（ウサギは居座りました）
race-title = **Lapin Vorace** · レース · { $grade }
race-open = **プレイ**を押すと、同じ庭を自分のボードで解けます。ポイント、次に速さで競います。締め切りは{ $when }。
race-last-call = ⏳ 全員が終わりました。ほかに**プレイ**を押す人がいなければ、締め切りは{ $when }です。
race-closes = レースの締め切りは{ $when }
race-confirm-end = { $playing ->
        [0] **今すぐレースを終了しますか？** プレイ中の人はいません。
       *[other] **レースを終了しますか？** 新しく参加できなくなり、プレイ中の人には最後の一分間が与えられます。
    }
race-ending = ⏳ 参加の受付は終わりました。レースは{ $when }に終了します。
race-ended = レースは終了しました。
race-winner = ### 🏁 { $name } の勝ち
race-winner-forgotten = ### 🏁 勝者はその後、データの削除を希望しました
race-no-winner = 時間切れです。ウサギはまだそこにいます。
scoreboard-finished = { $players }人が終えました。
race-playing = プレイ中：{ $names }
race-unfinished = 時間切れ：{ $names }
race-awaited = { $names } を待っています
match-title = **Lapin Vorace** · ラウンド { $round }/{ $rounds } · { $grade }
match-next = 参加者なら誰でも次のラウンドを始められます。始めなければ、マッチは{ $when }に終わります。
match-winner = ### 🏁 マッチは { $name } の勝ち
match-tie = 同点のときはタイムで決まります。
match-confirm-end = **マッチを終了しますか？** 残りのラウンドは行わず、プレイ中の人にはあと1分あります。
duel-title = **Lapin Vorace** · 対決 · { $grade }
duel-open = { $challenger } が { $opponent } に挑戦します。締め切りは{ $when }。
duel-closes = 対決の締め切りは{ $when }
duel-played = { $name } はプレイ済みです。
duel-called-off = 対決は中止されました。
duel-unplayed = 片方がプレイしなかったため、この対決に勝者はいません。
duel-confirm-end = **対決を中止しますか？** どちらの記録にも残りません。

## Records

stats-title = このサーバーでの **{ $name }** の成績
stats-lcr = **LCR**：{ $games }戦{ $won }勝（ランキング対象は{ $ranked }勝）、確率どおりなら{ $chance }勝
stats-lapin = **庭**：プレイ{ $games }回、成功{ $won }回、パーフェクト{ $perfect }回
stats-daily = **毎日の庭**：プレイ{ $games }回、成功{ $won }回、パーフェクト{ $perfect }回
stats-races = **レース**：{ $games }戦{ $won }勝
stats-streak = **連続記録**：現在{ $current }日、最高{ $best }日
stats-times = パーフェクトのタイム：最速{ $best }、ふだんは{ $usual }
stats-rest-day = 🛌 お休みが1日あります
stats-nothing = ここで終えたゲームはまだありません。`/lapin daily` か `/lcr start` で始められます。
period-today = 今日
period-week = 今週
period-last-week = 先週
period-all = 全期間
leaders-lcr = **LCRランキング** · { $period }
leaders-lcr-legend = 数字は勝利数です。2人以上、チップ3枚以上、公平なサイコロのゲームが対象です。
leaders-lcr-empty = ランキング対象の勝利はまだありません。2人集めて `/lcr start` をどうぞ。
leaders-wins = { $wins }
leaders-points = { $points }pt
leaders-lapin = **Lapin Voraceランキング** · { $period }
leaders-lapin-legend = パーフェクトのポイント：かんたん1、ふつう2、むずかしい3、エキスパート4。
leaders-lapin-empty = パーフェクトはまだありません。`/lapin new` で庭を作れます。
leaders-daily = **毎日の庭ランキング** · { $period }
leaders-daily-legend = 1日最大100ポイント。同点ならタイムで決まります。
leaders-daily-empty = 毎日の庭を終えた人はまだいません。`/lapin daily` をどうぞ。
forget-question = すべてのサーバーでの成績、連続記録、庭、通知を削除し、LCRの席はCPUに渡します。元には戻せません。今日の庭や開催中のレースをプレイした場合、終わるまでその事実だけを保持します。
forget-done = 完了しました。今日の庭や開催中のレースをプレイしたかどうか（終わるまで）を除き、あなたの情報は何も残っていません。
admin-settings =
    {""}**毎日の投稿**：{ $daily }
    {""}**ボードの言語**：{ $language }
    {""}**LCRのルール**：{ $rules }
admin-daily-off = オフ。`/admin setup daily: True` でこのチャンネルでオンになります。
admin-daily-on = { $channel } に { $hour }:00（{ $zone }）。
admin-next = 次の投稿：{ $when }。
admin-next-try = その後 `/admin setup daily: True` で再試行できます。Botの自動再試行：{ $when }。
admin-resting = ここで誰かが毎日の庭をプレイするまで休止中です。
admin-last-posted = { $day } の分は投稿済みです。
admin-last-pending = { $day } の分はDiscordからの確認がありません。
admin-last-missing = ⚠️ { $day } の分は投稿されていません。{ $cure }
cure-permission = そのチャンネルの設定で、Botに **{ $permission }** の権限を与えてください。
cure-not-in-server = このサーバーにはコマンドしか入っていません。運営者のリンクからBot本体を招待してください。
cure-not-in-thread = Botはこのプライベートスレッドにいません。ここでメンションすると追加されます。
cure-locked = スレッドがロックされています。解除するか、別のチャンネルを選んでください。
cure-blocked = AutoModにブロックされました。どのルールかは、モデレーターがサーバーのAutoMod設定で確認できます。
cure-deleted = 削除されました。`/admin setup daily: True` で今日の分を再投稿できます。
cure-other = Discordに拒否されました。もう一度試すか、運営者にログの確認を頼んでください。
permission-view = チャンネルを見る
permission-send = メッセージを送信
permission-send-in-threads = スレッドでメッセージを送信
admin-at-once = 今すぐ
admin-any-language = ゲームを始めた人の言語
admin-unrank-question = このサーバーでの **{ $name }** の成績をすべて削除します。元には戻せません。
admin-unrank-done = 完了しました。ここでの成績を削除しました。

## Help. {""} lets a line begin with an asterisk.

help-lcr =
    {""}**LCR**：最後までチップを持っていれば、ポットはあなたのものです。
    チップ1枚につきサイコロを1個（最大3個）振ります。L ⬅️ は左へ、R ➡️ は右へ、C 💰 はポット（`$`）へ1枚渡します。点 ⚪ はそのままです。
    { $picture }
    {""}**ノックアウト**：チップがなくなると脱落（`x`）。**クラシック**：回ってくれば復帰。**ワイルド**：W 🃏 で相手のチップを、3つでポットを奪います。
    時間切れのときはBotが振ります。脱落した人や観戦中の人は勝者を**予想**できます。`*` はホスト、`zzz` は離席中です。

    { $start } でテーブルを開き、{ $join } で着席します。ボタンか { $roll } で遊びます。{ $show } でボードを下に移し、{ $stop } で終了します。
help-lcr-picture =
    Ben: L C .
    Ada ooo   ->  oooo
    Ben ooo   ->  o
    $         ->  o
help-lapin =
    {""}**Lapin Vorace**：水は左上から入ります。鏡で曲げてウサギ `[R]` に当て、右下から出しましょう。{ $learn } なら2分で覚えられます。
    { $picture }
    文字は次の鏡を置ける場所です。この例では `a →` を押して**放水**すれば勝ちです。{ $mirror } で `3 2 \`（行、列、鏡）と入力することもできます。
    像に当てるとその数字の分、放水に失敗すると1回分の損です。鏡は両面で反射します。水が交差すると即負けです。

    { $new } で庭を作ります。{ $daily } は1日1回の本番、{ $race } はチャンネル全員での競争です。
welcome = 水をウサギまで導くパズルが毎日届きます。チャンネルのみんなでサイコロ遊びもできます。
help-more = ルールは { $help } でゲームを選ぶと読めます。成績は { $stats } と { $leaderboard } で見られます。
help-describe = スクリーンリーダーをお使いなら、{ $describe } で庭やレッスンを文章で確認できます。
help-data = BotはDiscordのID、表示名、ゲーム、成績を保存します。メッセージは読みません。{ $forget } ですべて削除できます。

## Refusals

refuse-game-gone = そのゲームはもうありません。`/lcr start` か `/lapin new` で新しく始めてください。
refuse-game-over = そのゲームは終了しました。`/lcr start` か `/lapin new` で新しく始めてください。
refuse-clash = `{ $one }` と `{ $other }` は同時に使えません。どちらかを外してください。
refuse-range = `{ $option }` は{ $least }から{ $most }の範囲で指定してください。
refuse-too-fast = リクエストが多すぎます。{ $when }にもう一度お試しください。
refuse-busy = Botが混み合っているため、何も変わっていません。数秒後にお試しください。
refuse-too-many-games = 同時に開けるゲームの上限に達しています。数分後にお試しください。
refuse-servers-only = ランキングや他の人の成績はサーバー内でのみ見られます。自分の `/stats` はここでも使えます。
refuse-may-not-write = このチャンネルには書き込めないため、Botも代わりに投稿しません。別のチャンネルか、BotとのDMで遊んでください。
refuse-unknown-command = そのコマンドまたは値が分かりません。Discordを再読み込みして、一覧から選び直してください。
refuse-option = 読み取れないオプションがあります（{ $reason }）。Discordを再読み込みして、一覧からコマンドを選び直してください。
refuse-no-lcr = このチャンネルにLCRのゲームはありません。`/lcr start` で開けます。
refuse-lcr-here = このチャンネルにはすでにLCRのゲームがあります。`/lcr join` で参加、`/lcr show` で再表示できます。誰も動かなければ、{ $when }に置き換えることができます。
refuse-not-seated = このテーブルに着席していません。**参加**で席に着けます（開始後なら再戦から）。
refuse-already-seated = すでにこのテーブルに着席しています。
refuse-already-waiting = すでに再戦に登録されています。`/lcr leave` で取り消せます。
refuse-table-full = テーブルは25席で満席です。CPUを外すか、別のチャンネルで始めてください。
refuse-too-few = LCRには2人以上必要です。誰かの参加を待つか、**CPUを追加**を押してください。
refuse-no-cpu = 外せるCPUがいません。
refuse-host-only = 今はホストだけが操作できます。着席している人は{ $when }に操作できるようになります。
refuse-not-started = ゲームはまだ始まっていません。ホストが**開始**を押します。
refuse-not-your-turn = あなたの番ではありません。{ $name } の番です。
refuse-pick-pending = 先に { $name } が、誰からチップを取るかをボードで選びます。
refuse-nothing-to-take = その席には取れるチップがありません。別の席を選んでください。
refuse-knocked-out = このゲームでは脱落しましたが、再戦の席は残っています。その間は勝者を**予想**したり、CPUの番に**続ける**を押したりできます。
refuse-still-in = あなたはまだプレイ中です。予想できるのは観戦者と脱落した人です。
refuse-already-predicted = このゲームの予想は済んでいます。
refuse-too-many-predictions = このゲームの予想は上限に達しました。次のゲームでどうぞ。
refuse-not-a-candidate = その席は脱落しました。もう一度**予想**を押して、別の席を選んでください。
refuse-may-not-stop = 中止できるのはホストかモデレーターだけです。誰も動かなければ、{ $when }に誰でも中止できます。
refuse-timer = `timer` は5〜600秒、なしにするなら0です。
refuse-face = `faces` の{ $place }番目が { $piece } です。`LCR...` のように、L、C、R、ピリオドを使ってください。
refuse-face-count = サイコロの面は2〜20個ですが、`faces` は{ $count }個です。`LCR...` をお試しください。
refuse-no-center = `faces` にCがないと、チップが減りません。`LCR...` をお試しください。
refuse-no-garden = このチャンネルにあなたの庭はありません。`/lapin new` で作れます。
refuse-garden-here = ここにはすでにあなたの庭があります。`/lapin show` で再表示、`/lapin quit` で終了できます。
refuse-shared-garden-here = このチャンネルにはすでにみんなの庭があります。参加するか、`together` を外してください。誰も動かなければ、{ $when }に置き換えることができます。
refuse-not-your-garden = これは { $name } の庭です。`/lapin new` で自分の庭を作れます。
refuse-may-not-quit = この庭を終了できるのは { $name } かモデレーターだけです。`/lapin new` で自分の庭を作れます。
refuse-outside = { $row }行{ $column }列は庭の外です。行は1〜{ $rows }、列は1〜{ $columns }です。
refuse-on-rabbit = { $row }行{ $column }列にはウサギがいます。空いているマスを選んでください。
refuse-on-statue = { $row }行{ $column }列には像{ $value }があります。空いているマスを選んでください。
refuse-no-mirrors-left = 鏡が足りません。この庭の鏡は{ $mirrors }枚です。先に1枚外してください。
refuse-too-long = 1,000文字を超えています。短くしてください。
refuse-unreadable = { $piece } を読み取れません。行、列、鏡の順に書いてください：`1 2 \` や `1 2 \, 6 2 /`。
refuse-unclear = { $piece } の意味が分かりません。行、列、鏡の順に書いてください：`1 2 \` や `1 2 \, 6 2 /`。
refuse-letter = 文字はボタン用です。`{ $letter }` は{ $row }行{ $column }列なので、`{ $row } { $column } \` か `{ $row } { $column } /` と入力してください。
refuse-letter-unknown = 文字はボタン用です。`1 2 \` のように、行、列、鏡の順に入力してください。
refuse-both-slants = { $row }行{ $column }列に `/` と `\` の両方が指定されています。`1 2 \` のように片方だけにしてください。
refuse-nothing-typed = 場所を指定してください。`1 2 \` のように、行、列、鏡の順です。
refuse-overtaken = 入力中に誰かが動かしたため、そのままだと上書きしてしまいます。ボードを確認して**入力**を押してください。入力内容は残っています。
refuse-no-mirror-at = { $row }行{ $column }列に鏡はありません。`1 2` のように、行を先に書いてください。
refuse-no-mirror-placed = 放水の前に、矢印ボタンか `/lapin mirror 1 2 \` で鏡を置いてください。
refuse-nothing-to-undo = 戻せる操作がありません。
refuse-no-challenge-hints = 毎日の庭とレースにヒントはありません。練習は `/lapin new` でどうぞ。
refuse-code = 庭のコードではありません（{ $reason }）。コードは `6x5-dbcccebccdbbee` のような形です。
code-not-found = サイズ、ハイフン、文字の並びが必要です
code-several = コードが複数あります
code-size = 行と列は3〜16です
code-length = ハイフンの後に{ $expected }文字必要ですが、{ $found }文字です
code-outside = { $piece } は庭の外です
code-shared = { $piece } のマスに2つ置かれています
refuse-unwinnable = その庭はクリアできません。ウサギに当てて出口に着くルートがありません。コードを確認するか、コードなしで新しい庭を作ってください。
refuse-unsolved = 時間内にその庭の正解ルートが見つかりませんでした。別のコードを試すか、コードなしで新しい庭を作ってください。
refuse-not-dealt = 時間内にその難易度にふさわしい庭ができませんでした。もう一度お試しください。
refuse-still-playing = 先にこの庭を終えてください。
refuse-already-shared = この結果はここでシェア済みです。明日は新しい庭があります。
refuse-challenge-open = その庭は今日の庭か、レースで使用中です。締め切り後にコードが使えます。
refuse-played-today = 今日の挑戦は終わっています。次の庭は{ $when }です。
refuse-race-here = このチャンネルではすでにレース中です。その**プレイ**を押してください。締め切りは{ $when }。
refuse-race-full = このレースは100人で満員です。別のチャンネルで `/lapin race` をどうぞ。
refuse-race-ending = このレースの受付は終わりました。{ $when }に終了し、その後**もう一度レース**で次を始められます。
refuse-raced-already = このレースにはすでに挑戦しました。次のレースにどうぞ。
refuse-may-not-end = レースを終了できるのは、始めた人かモデレーターだけです。
refuse-not-a-racer = 次のラウンドを始められるのは、このマッチの参加者だけです。始まったら、あなたも**プレイ**を押せます。
refuse-not-your-duel = これはほかの2人の対決です。`/lapin duel` で自分の対決を始められます。
refuse-duel-in-dm = 対決は2人に向けて投稿されるので、共通のサーバーで始めてください。
refuse-duel-self = 自分とは対決できません。ほかの人を選ぶか、`/lapin new` を試してください。
refuse-duel-bot = Botとは対決できません。人を選んでください。
refuse-duel-open = この2人の対決はすでに進行中です。締め切りは{ $when }。
refuse-too-many-duels = あなたが始めた対決が{ $most }件進行中です。どれかを終えるか、**終了**を押してください。
refuse-duel-under-way = 2人とも始めているので、この対決は最後まで行います。
refuse-answer-sealed = その庭はまだ記録の対象です。答えの公開は{ $when }です。
refuse-no-daily-that-day = その日はBotが動いていなかったため、庭はありません。`/lapin daily` で今日の庭を開けます。
refuse-too-many-reminders = このサーバーの通知は上限の{ $most }人に達しています。代わりに、このチャンネルの通知をオンにしてください。
refuse-cannot-post = Botはここに投稿できないため、何も変わっていません。{ $cure }
refuse-admins-only = サーバー内で、「サーバー管理」の権限が必要です。

## The terminal

terminal-welcome = 私のすばらしいゲームへようこそ
terminal-statues = 像をいくつ置きますか？
terminal-mirrors = 鏡は何枚にしますか？
terminal-good-luck =
    ウサギを追い出せるよう、がんばってください。このゲームでは鏡を{ $mirrors }枚使えます。
    今日の庭はこちらです：
terminal-menu =
    どうしますか？
    1: 水を出す
    2: 鏡を置く
    3: ゲームをやめる
terminal-row = 何行目に鏡を置きますか？
terminal-column = 何列目に鏡を置きますか？
terminal-slant = どちらの鏡を置きますか？ / か \ ？
terminal-won = おめでとうございます。スコアは{ $score }です
terminal-lost = { $mishap } 負けです。スコアは{ $score }です
terminal-try-again = { $mishap } 鏡はすべて手元に戻りました。もう一度どうぞ。
terminal-no-mirrors-left = 鏡が残っていません。置いた鏡を取り替えるか、水を出してください。
terminal-not-a-mirror = / か \ で答えてください。
terminal-range = { $least }から{ $most }の数で答えてください。
terminal-goodbye = さようなら。
terminal-name = プレイヤー{ $number }の名前（もういなければEnter）：
terminal-cpus = CPUは何人にしますか？
terminal-enter = { $name } の番です。Enterで続けます。
terminal-take = どの席からチップを取りますか？
terminal-not-an-opponent = 上の席番号のどれかで答えてください。
terminal-winner = { $throws }投で { $name } が勝ち、チップ{ $chips }枚を獲得しました。

## Slash commands: 100 characters at most. A choice begins with its English word.

command-lcr = LCR：チャンネルのみんなで遊ぶサイコロゲーム
command-lcr-start = 自分がホストになってテーブルを開く
command-lcr-start-cpus = 参加させるCPUの数
command-lcr-start-chips = 最初のチップの枚数。3枚未満はランキング対象外
command-lcr-start-rules = 使うルール
command-lcr-start-dice = 1ターンに振るサイコロの数
command-lcr-start-faces = 全員のサイコロ。L、C、R、ピリオドを2〜20個、例：LCR...（ランキング対象外）
command-lcr-start-cheat = ホストがイカサマサイコロを使う。全員に知らされます（ランキング対象外）
command-lcr-start-timer = 1ターンの秒数。5〜600、無制限は0
command-lcr-start-seed = シードとプレイヤーが同じなら同じ展開になる（ランキング対象外）
command-lcr-join = 着席する、席に戻る、または再戦を待つ
command-lcr-leave = 退席する。ゲーム中ならCPUが引き継ぐ
command-lcr-roll = 自分の番に振る、CPUの番を進める、またはゲームを開始する
command-lcr-show = ボードをチャンネルの一番下に再投稿する
command-lcr-odds = 各プレイヤーのここからの勝率
command-lcr-stop = 結果なしでゲームを終了する
command-lapin = Lapin Vorace：鏡と水とウサギのパズル
command-lapin-new = 庭を作る
command-lapin-new-statues = 像の数、つまり行数（ランキング対象外）
command-lapin-new-mirrors = 鏡の数、つまり列数（ランキング対象外）
command-lapin-new-difficulty = 既定のサイズと難易度。省略時はかんたん
command-lapin-new-garden = 庭のコード。例：6x5-dbcccebccdbbee（ランキング対象外）
command-lapin-new-together = チャンネルの全員が動かせるようにする（ランキング対象外）
command-lapin-mirror = 鏡を1枚または複数置く
command-lapin-mirror-at = 行、列、/ か \（f か b も可）。例：1 2 \, 6 2 b
command-lapin-remove = 鏡を外す
command-lapin-remove-at = 行と列。例：1 2
command-lapin-fire = 水を出す
command-lapin-undo = 1手戻す
command-lapin-hint = 手がかりをもらい、その後は次に押すボタンを教わる（ランキング対象外）
command-lapin-show = 自分の庭をチャンネルの一番下に再投稿する
command-lapin-quit = あきらめて最善ルートを見る
command-lapin-describe = 庭を文章で説明する（スクリーンリーダー向け）
command-lapin-daily = 全員共通の今日の庭をプレイする
command-lapin-daily-days_ago = 過去の日。30日前まで（ランキング対象外）
command-lapin-race = 同じ庭でチャンネルのみんなと競争する
command-lapin-race-difficulty = 難易度。省略時はふつう
command-lapin-race-minutes = 受付時間。省略すると、全員が終わるまで（最長5分）
command-lapin-race-rounds = 庭の数（7まで）。2以上でマッチになります
command-lapin-duel = 1人に庭で挑戦します。期限は1日です
command-lapin-duel-opponent = 挑戦する相手
command-lapin-duel-difficulty = 難しさ。省略すると「ふつう」
command-lapin-learn = 6つの小さな庭で遊び方を学びます
command-lapin-learn-lesson = 最初のレッスン（1〜6）
command-lapin-archive = 直近25日の結果と、その日の庭を開くメニュー
command-stats = このサーバーでのプレイヤーの成績
command-stats-player = 誰の成績か。省略時は自分
command-leaderboard = このサーバーの上位プレイヤー
command-leaderboard-game = ゲーム。省略時は毎日の庭
command-leaderboard-period = 期間。省略時は今週
command-help = 遊び方と、Botが保存する情報
command-help-game = 説明するゲーム
command-forget = Botが保存している自分の情報をすべて削除する
command-admin = このサーバーの設定
command-admin-setup = 設定を変更する。オプションなしなら表示する
command-admin-setup-daily = 毎日の庭をこのチャンネルに投稿する
command-admin-setup-hour = 投稿する時刻（Botのタイムゾーン）。初期値は9
command-admin-setup-language = 公開ボードの言語
command-admin-setup-rules = /lcr start で指定がないときのLCRのルール
command-admin-unrank = このサーバーでのメンバーの成績を削除する
command-admin-unrank-player = 誰の成績か
choice-knockout = knockout: ノックアウト、チップがなくなると脱落
choice-classic = classic: クラシック、チップが回ってくれば復帰
choice-wild = wild: ワイルド、Wでチップを奪う
choice-three = three: チップ1枚につき1個、最大3個
choice-all-dice = all: チップの枚数だけ
choice-easy = easy: かんたん、6×5、数回曲がる
choice-medium = medium: ふつう、7×7、素直なルートでは解けない
choice-hard = hard: むずかしい、9×8、ウサギ2匹
choice-expert = expert: エキスパート、9×8、ウサギ2匹とあらゆる仕掛け
choice-lcr = lcr: サイコロゲーム
choice-lapin = lapin: 庭のパズル
choice-daily = daily: 毎日の庭
choice-today = today: 今日
choice-week = week: 今週、月曜から
choice-all-time = all: 全期間
choice-last-week = last week: 先週、月曜から日曜
choice-language-auto = auto: ゲームを始めた人の言語
