# Vietnamese. Model-written: docs/development.md says how to correct it.

## Both games

ranked = xếp hạng
unranked = không xếp hạng
language-name = Tiếng Việt
decimal-mark = {","}
percent = { $number }%
points = { $points } điểm
ordinal = hạng { $number }
list-comma = {", "}
clause-comma = {", "}
sentence-gap = {" "}
date = { $day }/{ $month }/{ $year }
list-and = { $others } và { $last }
list-more = { $more } người nữa
board-moved = Bàn này đã được chuyển xuống dưới.
closed-stopped = Ván đã bị dừng.
closed-deserted = Mọi người đã rời đi.
closed-replaced = Ván bị bỏ không nên đã được thay.
closed-idle = Ván đã đóng sau một ngày không có nước đi.
closed-time-up = Hết giờ.
sorry-not-saved = Xin lỗi, hiện bot không truy cập được các ván đã lưu nên chưa có gì thay đổi. Hãy thử lại sau giây lát.
sorry-unsure = Xin lỗi, bot mất kết nối với các ván đã lưu và không biết nước đó có được tính không. Lát nữa hãy xem bằng `/lcr show` hoặc `/lapin show`.
sorry-damaged = Xin lỗi, các ván đã lưu của kênh này bị hỏng. Hãy thử kênh khác và báo cho người vận hành bot.
sorry-upgrading = Xin lỗi, bot đang được nâng cấp nên chưa có gì thay đổi. Hãy thử lại sau vài phút.
sorry-broken = Xin lỗi, bot gặp trục trặc. Hãy thử lại; `/lcr show` hoặc `/lapin show` sẽ đưa bàn của bạn trở lại.
board-not-posted = Nước đi đã được tính, nhưng Discord không hiển thị bàn. `/lcr show` hoặc `/lapin show` sẽ gửi lại.
board-below = Xong.
sorry-slow = Xin lỗi, mở lâu quá. Hãy bấm lại.

## Buttons and menus.

button-join = Tham gia
button-leave = Rời bàn
button-add-cpu = Thêm CPU
button-remove-cpu = Bớt CPU
button-start = Bắt đầu
button-start-with-cpus = Bắt đầu với CPU
button-cancel = Hủy
button-roll = Gieo
button-continue = Tiếp tục
button-skip = Bỏ qua CPU
button-odds = Xác suất
button-predict = Dự đoán
button-rematch = Đấu lại
button-fire = Phun
button-fire-anyway = Vẫn phun
button-undo = Lùi
button-type = Nhập
button-hint = Gợi ý
button-quit = Bỏ cuộc
button-new-garden = Vườn mới
button-best-route = Đường tốt nhất
button-obvious-route = Đường dễ thấy
button-my-route = Đường của tôi
button-share = Chia sẻ
button-confirm = Xác nhận
button-keep-playing = Chơi tiếp
button-play = Chơi
button-play-today = Vườn hôm nay
button-yesterday = Hôm qua
button-remind = Nhắc tôi
button-end = Kết thúc
button-next = Bài tiếp
button-easy-garden = Vườn dễ
button-try-again = Thử lại
button-new-race = Đua lại
button-next-round = Vòng tiếp theo
button-new-public-garden = Vườn mới, công khai
button-learn = Học chơi
button-race = Đua
button-dice = Xúc xắc
button-post-here = Đăng vườn hằng ngày ở đây
button-warm-up = Khởi động
button-start-the-clock = Bắt đầu tính giờ
button-play-unranked = Chơi không xếp hạng
menu-take = Lấy một xu của…
menu-seat = { $seat }: { $name } ({ $chips } xu)
menu-rules = Luật: { $rules }
menu-knockout = loại trực tiếp: hết xu là bị loại
menu-classic = cổ điển: được chuyền xu là chơi lại
menu-wild = joker: như cổ điển, và W lấy xu
menu-predict = Dự đoán người thắng…
menu-steer = Rẽ { $arrows } tại…
menu-archive = Mở một ngày…
route-title = Nhập các gương
route-label = Hàng, cột, rồi / hoặc \ (hay f hoặc b)

## LCR

lcr-lobby-title = **LCR** · { $rules } · phòng chờ, { $seats }/25 ghế
rules-knockout = loại trực tiếp
rules-classic = cổ điển
rules-wild = joker
lcr-last-winner = Đấu lại! { $name } đã thắng ván trước.
lcr-rules-knockout = Loại trực tiếp: mỗi người { $chips } xu. Mất hết là bị loại; người cuối cùng còn lại lấy hũ.
lcr-rules-classic = Cổ điển: mỗi người { $chips } xu. Hết xu thì chờ được chuyền; người cuối cùng còn xu lấy hũ.
lcr-rules-wild = Joker: mỗi người { $chips } xu. Như cổ điển, nhưng W lấy một xu của đối thủ, và ba W lấy cả hũ.
lcr-dice-all = mỗi xu một xúc xắc
lcr-faces = các mặt `{ $faces }`
lcr-cheat = { $name } gian lận bằng xúc xắc lệch
lcr-seeded = có seed ({ $seed })
lcr-timer = { $seconds } giây mỗi lượt
lcr-try-classic = Bàn đông quá! Với luật cổ điển, không ai bị loại chỉ sau một lần gieo.
lcr-lobby-alone = Bấm **Tham gia** để chơi. { $host } cũng có thể bắt đầu ngay, đấu với ba CPU.
lcr-lobby-ready = Bấm **Tham gia** để chơi. { $host } bấm **Bắt đầu** khi đủ người.
lcr-closed = **LCR** · { $why } `/lcr start` mở bàn mới.

lcr-title = **LCR** · { $rules } · lần gieo { $throws }
# These five stand inside a board: six characters at most, or four before a number.
lcr-out = loại
lcr-pot = hũ { $chips }
lcr-tag-host = chủ
lcr-tag-away = vắng
lcr-tag-left = CPU
lcr-how = ⬅️ chuyền một xu sang trái, ➡️ sang phải, 💰 vào hũ. ⚪ thì giữ lại.
lcr-untold = sau { $throws } lần gieo trước đó:
lcr-rolled = { $name } gieo { $dice }: { $moves }.
lcr-rolled-out = { $name } gieo { $dice }: { $moves }. { $name } bị loại.
lcr-rolled-for = CPU gieo { $dice } thay { $name }: { $moves }.
lcr-rolled-for-out = CPU gieo { $dice } thay { $name }: { $moves }. { $name } bị loại.
lcr-to-left = { $chips } xu sang trái cho { $name }
lcr-to-right = { $chips } xu sang phải cho { $name }
lcr-to-pot = { $chips } xu vào hũ
lcr-taken = lấy { $chips } xu của { $name }
lcr-pot-taken = { $chips ->
        [0] ba joker, nhưng hũ trống
       *[other] ba joker lấy { $chips } xu trong hũ
    }
lcr-kept = không phải chuyền gì
lcr-wild-pending = còn một joker để dùng
lcr-to-roll = Đến lượt { $name }{ $timer }.
lcr-to-pick = { $name } chọn lấy xu của ai{ $timer }.
lcr-to-continue = Tiếp theo là { $name }: bấm **Tiếp tục**{ $timer }.
lcr-automatic = (tự động { $when })
lcr-paused = Tạm dừng: mọi người đều vắng. Bấm **Tiếp tục** để về lại ghế.
lcr-waiting = { $others ->
        [0] { $name } đang chờ ván đấu lại.
       *[other] { $name } và { $others } người nữa đang chờ ván đấu lại.
    }
lcr-winner = ### 🏆 { $name } thắng { $chips } xu
lcr-place = hạng { $place }: { $name }
lcr-called = 🔮 Đoán đúng: { $names }.
lcr-called-at = { $name } lúc { $chance }
lcr-tally = Số ván thắng đến giờ: { $tally }
lcr-lowest = cơ hội thấp nhất của người thắng là { $lowest }
lcr-reminder = { $name }, đến lượt bạn, và đã hết nửa thời gian.
lcr-reminder-late = { $name }, hết giờ nên bot đã gieo thay bạn. Lỡ thêm lượt sau thì bạn sẽ bị coi là vắng.
lcr-rematch-call = { $names }: đã giữ ghế cho bạn.
lcr-predict = Ai sẽ thắng? Bạn được đoán một lần, và không ai thấy trừ khi đoán đúng.
lcr-predicted = Bạn đoán { $name }. Nếu đúng, bàn cuối sẽ ghi lại.

odds-title = **LCR** · từng ghế, (số xu) và cơ hội thắng từ lúc này
odds-title-lobby = **LCR** · cơ hội thắng của từng ghế (ghế được xáo khi bắt đầu)
odds-exact = Chính xác. Dự kiến còn { $throws } lần gieo.
odds-estimate = Ước tính bằng mô phỏng, sai số ±{ $margin } điểm phần trăm. Dự kiến còn khoảng { $throws } lần gieo.

## Lapin Vorace

grade-easy = dễ
grade-medium = vừa
grade-hard = khó
grade-expert = cao thủ
garden-title = **Lapin Vorace** · { $about }
garden-together = ai cũng chơi được
garden-goal = Làm ướt thỏ `[R]` rồi ra ở góc dưới bên phải. Mỗi tượng tốn đúng số của nó. Tia nước tự cắt là thua.
garden-two-rabbits = Có hai con thỏ, và tia nước phải làm ướt cả hai.
garden-learn = Mới chơi? Hãy thử `/lapin learn`.
garden-target = Phí tượng: **ít nhất { $best }**
garden-target-so-far = Phí tượng: hiện là { $damage }, **ít nhất { $best }**
garden-target-found = Phí tượng: **{ $best }** trên đường tốt nhất tìm được
garden-crossing = ⚠️ Đường nước tự cắt tại `+`.
garden-strays = ⚠️ Tia nước trượt lối ra, và đã hết gương.
garden-dry = Tia nước tới lối ra, nhưng thỏ vẫn khô.
garden-will-cross = Tia nước sẽ tự cắt tại `+`, và bạn thua ngay.
garden-will-stray = Tia nước sẽ ra ở hàng { $row }, cột { $column }, không phải góc dưới bên phải.
garden-will-miss = Tia nước sẽ không làm ướt thỏ.
garden-will-cost = Tia nước sẽ trúng các tượng tốn { $damage }, và đem lại { $worth }.
garden-after-a-miss = Sau một lần trượt, bạn được nhiều nhất { $worth }.
garden-worth-score = số điểm { $score }
garden-confirm-fire = **Vẫn phun chứ?**
garden-confirm-quit = **Bỏ cuộc ở vườn này?**
hint-from-the-right = 💡 Tia nước tới thỏ từ bên phải.
hint-from-below = 💡 Tia nước tới thỏ từ phía dưới.
hint-first-rabbit = 💡 Hãy làm ướt con thỏ ở hàng { $row }, cột { $column } trước.
hint-both-faces = 💡 Có một gương được dùng cả hai mặt.
hint-toll = 💡 Tia nước trúng tượng { $values }.
hint-tangle = 💡 Có một lối hấp dẫn nhưng tự cắt dòng nước. Hãy tìm lối khác.
hint-one-short = 💡 Đường dễ thấy cần thêm một gương. Hãy thử rẽ sang trái hoặc lên trên.
hint-undo = 👉 Bấm **Lùi**: có gương nằm ngoài đường tốt nhất.
hint-steer = 👉 Tiếp theo là **{ $label }**, ở hàng { $row }, cột { $column }.
hint-type = 👉 Bấm **Nhập** rồi thêm `{ $typed }`.
hint-fire = 👉 Đúng đường rồi. Bấm **Phun**.
trick-used-twice = Mẹo là dùng cả hai mặt của gương ở hàng { $row }, cột { $column }.
trick-far-first = Mẹo là làm ướt con thỏ ở xa trước.
trick-far-first-and-twice = Mẹo là làm ướt con thỏ ở xa trước, và dùng cả hai mặt của gương ở hàng { $row }, cột { $column }.
trick-toll = Mẹo là đi xuyên qua tượng { $values }.
trick-turns-back = Mẹo là rẽ ra xa lối ra ở hàng { $row }, cột { $column }.
obvious-one-more = Đường dễ thấy cần nhiều hơn số gương bạn có một cái, ở `!`.
obvious-crosses = Đường dễ thấy tự cắt ở `+`.
garden-mirrors = còn { $left } gương
garden-attempt = lần thử { $attempt }, nhiều nhất { $worth }
garden-hits = { $damage ->
        [0] không trúng tượng nào
       *[other] trúng tượng trị giá { $damage }
    }
garden-last-move = nước cuối của { $name }
garden-credits = Gương do { $names } đặt.
garden-code = Vườn `{ $code }`
garden-won = ### 💦 Thỏ bỏ chạy, sau { $time }
garden-won-both = ### 💦 Cả hai con thỏ bỏ chạy, sau { $time }
garden-score = Điểm số của bạn là { $score }
garden-perfect = ### 🥕 Hoàn hảo, trong { $time }
garden-won-at = Thắng ở lần thử thứ { $attempt }.
garden-compare = Đường hoàn hảo { $hits }, dùng { $mirrors } gương, còn bạn dùng { $yours }.
garden-compare-found = Đường tốt nhất tìm được { $hits }, dùng { $mirrors } gương, còn bạn dùng { $yours }.
garden-spares = Nó tránh được tượng { $values }.
garden-crossed = Tia nước tự cắt ở hàng { $row }, cột { $column }.
garden-lost = Bạn đã thua: **điểm số là { $score }**.
garden-lost-run = Lượt chơi đã thua.
garden-wrong-exit = Tia nước ra ở hàng { $row }, cột { $column }, chứ không phải góc dưới bên phải.
garden-missed-rabbit = Tia nước tìm được lối ra, nhưng thỏ vẫn khô.
garden-dry-rabbit = Tia nước trượt con thỏ ở hàng { $row }, cột { $column }.
garden-try-again = `~` là vệt nước. **Lùi** sẽ khôi phục các gương của bạn.
garden-quit = Người làm vườn bỏ cuộc, và thỏ ở lại.
garden-answer = Đường tốt nhất được vẽ ở trên.
garden-answer-found = Ở trên là đường tốt nhất tìm được.
steer-right = Tia nước đi sang phải theo hàng { $line }.
steer-left = Tia nước đi sang trái theo hàng { $line }.
steer-down = Tia nước đi xuống theo cột { $line }.
steer-up = Tia nước đi lên theo cột { $line }.
describe-size = Vườn có { $rows } hàng và { $columns } cột. Tia nước vào ở hàng 1, cột 1, hướng sang phải. Nó phải làm ướt thỏ rồi ra ở hàng { $rows }, cột { $columns }.
describe-row = Hàng { $row }: { $pieces }.
describe-rabbit = thỏ ở cột { $column }
describe-statue = tượng { $value } ở cột { $column }
describe-mirrors = Gương của bạn: { $mirrors }.
describe-shot = Các gương ở lần phun cuối: { $mirrors }.
describe-answer = Các gương của đường tốt nhất: { $mirrors }.
describe-slash = gạch chéo ở hàng { $row }, cột { $column }
describe-backslash = gạch chéo ngược ở hàng { $row }, cột { $column }
describe-letter = Chữ { $letter } là hàng { $row }, cột { $column }.
lesson-title = **Lapin Vorace** · bài { $number }/{ $lessons }
lesson-turning = Cho tia nước rẽ tại một chữ cái để làm ướt thỏ `[R]` và ra ở góc dưới bên phải, rồi bấm **Phun**.
lesson-statues = Mỗi tượng tốn đúng bằng con số của nó, nên nếu buộc phải trúng, hãy chọn tượng rẻ nhất.
lesson-going-back = Tia nước cũng đi được sang trái và lên trên, nên hãy vòng qua các tượng rồi quay lại.
lesson-crossing = Tia nước tự cắt dòng của mình là thua ngay, nên hãy tới con thỏ này từ phía dưới.
lesson-both-faces = Gương phản chiếu ở cả hai mặt, nên hãy đi một vòng xuyên qua thỏ rồi dội vào mặt sau của gương thứ hai.
lesson-two-rabbits = Khi có hai con thỏ, phải làm ướt cả hai, thứ tự nào cũng được, nên hãy thử con ở xa trước.
lesson-too-costly = Thỏ đã ướt, nhưng các tượng trong ngoặc tốn { $damage }, còn đường tốt nhất tốn { $target }.
lesson-passed = 🥕 Đó là đường hoàn hảo.
lesson-finished = 🥕 Bạn đã biết hết rồi. Hãy khởi động với một vườn dễ, ngay trong kênh này. Vườn hôm nay có tính giờ và chỉ được chơi một lần.

daily-title = **Lapin Vorace** · vườn ngày { $day } · { $grade }
daily-first = Bạn có một lượt chơi vườn hôm nay, có tính giờ. Mới chơi lần đầu? Hãy khởi động trước: chỉ mất hai phút.
daily-over = Vườn ngày { $day } đã kết thúc, và hôm nay có vườn mới.
daily-clock = mỗi ngày một lượt, và đồng hồ đang chạy
daily-next = vườn tiếp theo { $when }
daily-place = { $place }/{ $players } ở đây hôm nay
daily-place-then = { $place }/{ $players } ở đây hôm đó
daily-fastest = nhanh nhất của bạn ở mức { $grade }
daily-streak = 🔥 { $days } ngày
daily-milestone = 🎉 Chuỗi của bạn đã đạt { $days } ngày.
rest-day-earned = 🛌 Năm trận thắng liên tiếp cho bạn một ngày nghỉ: chuỗi của bạn sẽ không đứt vì một ngày không thắng.
rest-day-spent = 🛌 Bạn đã dùng ngày nghỉ, và chuỗi vẫn còn.
daily-overnight = bắt đầu trước nửa đêm: đóng { $when }
daily-confirm-quit = **Bỏ cuộc ở vườn hôm nay?** Không có lượt thứ hai, và ngày này tính là thua.
share-result = { $points } trong { $time }{ $undos ->
        [0] {""}
       *[other] , lùi { $undos } lần
    }
share-to-copy = Bạn không được viết trong kênh này, nên đây là kết quả để bạn sao chép:
share-day = vườn ngày { $day }
share-attempts = { $attempts } lần thử
post-title = ### 🐇 Vườn hằng ngày · { $day } · { $grade }
post-intro = Dùng gương bẻ hướng tia nước. Mỗi người một lượt, khoảng hai phút.
post-crowd = { $players } người chơi · { $perfect } hoàn hảo
post-usual-time = thường là { $time }
post-champion = 👑 **{ $name }** thắng tuần trước, với { $points }.
post-champion-by-time = 👑 **{ $name }** thắng tuần trước, với { $points }, nhanh hơn { $second } { $margin }.
post-second = { $name } được { $points }.
post-second-and-third = { $name } được { $points }, còn { $third } được { $theirs }.
post-yesterday = Hôm qua: { $podium }
post-streak = 🔥 chuỗi của máy chủ: { $days } ngày
reminder-on = 🔔 Đã bật lời nhắc. Bài đăng mỗi ngày ở đây sẽ nhắc tên bạn, trừ khi bạn đã chơi. Lời nhắc tự tắt sau ba lần nhắc mà không chơi, hoặc khi bạn bấm lại.
reminder-off = 🔕 Đã tắt lời nhắc. Bấm lại để bật.
archive-title = **Lapin Vorace** · các vườn hằng ngày của bạn
archive-lost = thua
archive-unfinished = chưa xong
archive-legend = Ngày đã qua vẫn chơi được, nhưng không xếp hạng (`*`).
archive-finders = { $players ->
        [0] Ở đây không ai chơi.
       *[other] Ở đây có { $found }/{ $players } người tìm ra.
    }
scoreboard-lost = thua (thỏ vẫn ở lại)
race-title = **Lapin Vorace** · cuộc đua · { $grade }
race-open = Bấm **Chơi** để có bàn riêng của cùng một khu vườn. Điểm cao nhất thắng, rồi đến nhanh nhất. Cuộc đua đóng { $when }.
race-last-call = ⏳ Mọi người đã xong. Cuộc đua đóng { $when }, trừ khi có thêm người bấm **Chơi**.
race-closes = cuộc đua đóng { $when }
race-confirm-end = { $playing ->
        [0] **Kết thúc cuộc đua ngay?** Không ai đang chơi.
       *[other] **Kết thúc cuộc đua?** Sẽ không ai vào được nữa, và người đang chơi có thêm một phút cuối.
    }
race-ending = ⏳ Cuộc đua không nhận thêm người, và kết thúc { $when }.
race-ended = Cuộc đua đã kết thúc.
race-winner = ### 🏁 { $name } thắng
race-winner-forgotten = ### 🏁 Người thắng sau đó đã yêu cầu xóa dữ liệu
race-no-winner = Hết giờ, và thỏ vẫn còn đó.
scoreboard-finished = { $players } người đã xong.
race-playing = Đang chơi: { $names }
race-unfinished = Hết giờ: { $names }
race-awaited = Đang chờ { $names }
match-title = **Lapin Vorace** · vòng { $round }/{ $rounds } · { $grade }
match-next = Ai đã đua đều có thể mở vòng tiếp theo. Nếu không, trận đấu kết thúc { $when }.
match-winner = ### 🏁 { $name } thắng trận đấu
match-tie = Bằng điểm thì xét thời gian.
match-confirm-end = **Kết thúc trận đấu?** Sẽ không còn vòng nào nữa, và ai đang chơi có thêm một phút.
duel-title = **Lapin Vorace** · đấu tay đôi · { $grade }
duel-open = { $challenger } thách đấu { $opponent }. Cuộc đấu đóng { $when }.
duel-closes = cuộc đấu đóng { $when }
duel-played = { $name } đã chơi.
duel-called-off = Cuộc đấu đã bị hủy.
duel-unplayed = Cuộc đấu không có người thắng, vì một bên không chơi.
duel-confirm-end = **Hủy cuộc đấu?** Nó sẽ không được tính cho ai.

## Records

stats-title = Thành tích của **{ $name }** ở đây
stats-lcr = **LCR**: { $games } ván, thắng { $won } ({ $ranked } xếp hạng); theo xác suất là { $chance }
stats-lapin = **Vườn**: chơi { $games }, thắng { $won }, hoàn hảo { $perfect }
stats-daily = **Vườn hằng ngày**: chơi { $games }, thắng { $won }, hoàn hảo { $perfect }
stats-races = **Cuộc đua**: đua { $games }, thắng { $won }
stats-streak = **Chuỗi ngày**: hiện tại { $current }, cao nhất { $best }
stats-times = Vườn hằng ngày hoàn hảo: nhanh nhất { $best }, thường là { $usual }
stats-rest-day = 🛌 còn một ngày nghỉ
stats-nothing = Ở đây chưa có ván nào xong. Hãy bắt đầu bằng `/lapin daily` hoặc `/lcr start`.
period-today = hôm nay
period-week = tuần này
period-last-week = tuần trước
period-all = mọi lúc
leaders-lcr = **Bảng xếp hạng LCR** · { $period }
leaders-lcr-legend = Trận thắng xếp hạng: từ hai người, từ 3 xu và xúc xắc công bằng.
leaders-lcr-empty = Chưa có trận thắng xếp hạng. Hãy rủ đủ hai người rồi dùng `/lcr start`.
leaders-wins = { $wins } thắng
leaders-points = { $points } điểm
leaders-lapin = **Bảng xếp hạng Lapin Vorace** · { $period }
leaders-lapin-legend = Điểm cho vườn hoàn hảo: dễ 1, vừa 2, khó 3, cao thủ 4.
leaders-lapin-empty = Chưa có vườn hoàn hảo nào. `/lapin new` tạo một vườn.
leaders-daily = **Bảng xếp hạng vườn hằng ngày** · { $period }
leaders-daily-legend = Mỗi ngày được tối đa 100 điểm. Sau đó xét thời gian.
leaders-daily-empty = Chưa ai xong vườn hằng ngày. Hãy thử `/lapin daily`.
forget-question = Việc này xóa kết quả, chuỗi, vườn và lời nhắc của bạn ở mọi máy chủ, và giao ghế LCR của bạn cho CPU. Không thể hoàn tác. Nếu bạn đã chơi vườn hôm nay hoặc một cuộc đua còn mở, bot chỉ nhớ điều đó cho đến khi nó kết thúc.
forget-done = Xong. Bot không còn lưu gì về bạn, trừ việc bạn đã chơi vườn hôm nay hay một cuộc đua còn mở, cho đến khi nó kết thúc.
admin-settings =
    {""}**Bài đăng hằng ngày**: { $daily }
    {""}**Ngôn ngữ của bàn**: { $language }
    {""}**Luật LCR**: { $rules }
admin-daily-off = tắt. `/admin setup daily: True` bật nó trong kênh này.
admin-daily-on = trong { $channel } lúc { $hour }:00 ({ $zone }).
admin-next = Bài tiếp theo đăng { $when }.
admin-next-try = Sau đó `/admin setup daily: True` sẽ thử lại, và bot cũng tự thử { $when }.
admin-resting = Đang tạm nghỉ cho đến khi có người ở đây chơi vườn hằng ngày.
admin-last-posted = Bài ngày { $day } đã đăng.
admin-last-pending = Discord chưa xác nhận bài ngày { $day }.
admin-last-missing = ⚠️ Bài ngày { $day } chưa được đăng. { $cure }
cure-permission = Hãy cấp cho bot quyền **{ $permission }** trong cài đặt của kênh đó.
cure-not-in-server = Máy chủ này chỉ có các lệnh của bot. Hãy mời chính bot vào, bằng liên kết của người vận hành.
cure-not-in-thread = Bot không ở trong chủ đề riêng tư này: hãy nhắc tên bot ở đây để thêm vào.
cure-locked = Chủ đề đang bị khóa: hãy mở khóa, hoặc chọn kênh khác.
cure-blocked = AutoMod đã chặn. Người kiểm duyệt có thể xem quy tắc nào trong cài đặt AutoMod của máy chủ.
cure-deleted = Bài đã bị xóa. `/admin setup daily: True` đăng lại bài hôm nay.
cure-other = Discord không cho phép. Hãy thử lại, hoặc nhờ người vận hành bot xem nhật ký.
permission-view = Xem Kênh
permission-send = Gửi Tin Nhắn
permission-send-in-threads = Gửi Tin Nhắn Trong Chủ Đề
admin-at-once = ngay bây giờ
admin-any-language = theo người bắt đầu ván
admin-unrank-question = Việc này xóa mọi kết quả của **{ $name }** trong máy chủ này. Không thể hoàn tác.
admin-unrank-done = Xong. Kết quả của họ ở đây đã bị xóa.

## Help. {""} lets a line begin with an asterisk.

help-lcr =
    {""}**LCR**: là người cuối cùng còn xu, và hũ thuộc về bạn.
    Mỗi xu gieo một xúc xắc, tối đa ba. L ⬅️ chuyền một xu sang trái, R ➡️ sang phải, C 💰 vào hũ. Dấu chấm ⚪ thì giữ lại.
    { $picture }
    {""}**loại trực tiếp**: hết xu là bị loại. **cổ điển**: được chuyền xu là chơi lại. **joker**: W 🃏 lấy một xu của đối thủ, và ba W lấy cả hũ.
    Hết giờ thì bot gieo thay bạn. Bị loại, hay chỉ xem? Hãy **Dự đoán** người thắng.

    { $start } mở bàn, và { $join } nhận ghế. Chơi bằng các nút hoặc { $roll }. { $show } đưa bàn xuống dưới, và { $stop } kết thúc ván.
help-lcr-picture =
    Ben gieo L C .
    Ada ooo   ->  oooo
    Ben ooo   ->  o
    hũ        ->  o
help-lapin =
    {""}**Lapin Vorace**: tia nước vào từ góc trên bên trái. Dùng gương bẻ hướng để nó làm ướt thỏ `[R]` rồi ra ở góc dưới bên phải. { $learn } dạy bạn trong hai phút.
    { $picture }
    Các chữ cái là nơi đặt được gương tiếp theo: ở đây bấm `a →` rồi **Phun** là thắng. Bạn cũng có thể nhập `3 2 \` (hàng, cột, gương) bằng { $mirror }.
    Tượng tốn bằng con số của nó, phun trượt tốn một lần thử. Gương có hai mặt. Tia nước tự cắt là thua ngay.

    { $new } tạo một khu vườn. { $daily } là một lượt tính điểm mỗi ngày, còn { $race } cho cả kênh đua với nhau.
welcome = Dẫn tia nước tới con thỏ: mỗi ngày một câu đố mới. Hoặc gieo xúc xắc cùng cả kênh.
help-more = Chọn một trò trong { $help } để xem luật. { $stats } và { $leaderboard } cho xem kết quả.
help-describe = Với trình đọc màn hình, { $describe } mô tả mọi khu vườn hay bài học bằng lời.
help-data = Bot lưu ID Discord, tên hiển thị, các ván và kết quả của bạn, và không đọc tin nhắn. { $forget } xóa tất cả.

## Refusals

refuse-game-gone = Ván đó không còn nữa. Hãy bắt đầu ván khác bằng `/lcr start` hoặc `/lapin new`.
refuse-game-over = Ván đó đã kết thúc. Hãy bắt đầu ván khác bằng `/lcr start` hoặc `/lapin new`.
refuse-clash = `{ $one }` và `{ $other }` không dùng chung được. Hãy bỏ một cái.
refuse-range = `{ $option }` phải từ { $least } đến { $most }.
refuse-too-fast = Quá nhiều yêu cầu cùng lúc. Hãy thử lại { $when }.
refuse-busy = Bot đang rất bận nên chưa có gì thay đổi. Hãy thử lại sau vài giây.
refuse-too-many-games = Bot đang chạy số ván tối đa. Hãy thử lại sau vài phút.
refuse-servers-only = Bảng xếp hạng và thành tích của người khác thuộc về máy chủ, nên hãy hỏi trong máy chủ. `/stats` của bạn vẫn dùng được ở đây.
refuse-may-not-write = Bạn không được viết trong kênh này, nên bot sẽ không đăng thay bạn ở đây. Hãy chơi ở kênh khác, hoặc nhắn riêng với bot.
refuse-unknown-command = Bot không biết lệnh hoặc giá trị đó. Hãy tải lại Discord rồi chọn lại từ danh sách.
refuse-option = Bot không đọc được một tùy chọn ({ $reason }). Hãy tải lại Discord rồi chọn lại lệnh từ danh sách.
refuse-no-lcr = Kênh này không có ván LCR nào. `/lcr start` mở một ván.
refuse-lcr-here = Kênh này đã có ván LCR. `/lcr join` để tham gia, `/lcr show` để đưa xuống dưới; nếu không ai đi, bạn có thể thay nó { $when }.
refuse-not-seated = Bạn không ngồi ở bàn này. **Tham gia** sẽ cho bạn một ghế, ở ván đấu lại nếu ván này đã bắt đầu.
refuse-already-seated = Bạn đã ngồi ở bàn này rồi.
refuse-already-waiting = Bạn đã có tên cho ván đấu lại. `/lcr leave` sẽ rút tên bạn.
refuse-table-full = Bàn đã đủ 25 ghế. Hãy bớt một CPU, hoặc mở ván ở kênh khác.
refuse-too-few = LCR cần ít nhất hai người chơi. Hãy chờ thêm người, hoặc bấm **Thêm CPU**.
refuse-no-cpu = Không có CPU nào để bớt.
refuse-host-only = Hiện chỉ chủ bàn làm được việc đó. Ai ngồi ở bàn cũng làm được { $when }.
refuse-not-started = Ván chưa bắt đầu. Chủ bàn bấm **Bắt đầu**.
refuse-not-your-turn = Chưa đến lượt bạn: đang là lượt của { $name }.
refuse-pick-pending = { $name } phải chọn trên bàn sẽ lấy xu của ai trước đã.
refuse-nothing-to-take = Ghế đó không có xu để lấy. Hãy chọn ghế khác.
refuse-knocked-out = Bạn đã bị loại khỏi ván này, nhưng vẫn giữ ghế cho ván đấu lại. Trong lúc chờ, bạn có thể **Dự đoán** người thắng, hoặc bấm **Tiếp tục** ở lượt của CPU.
refuse-still-in = Bạn vẫn đang chơi. Dự đoán dành cho người xem và người đã bị loại.
refuse-already-predicted = Bạn đã dự đoán cho ván này rồi.
refuse-too-many-predictions = Ván này không nhận thêm dự đoán. Hãy thử ở ván sau.
refuse-not-a-candidate = Ghế đó đã bị loại. Hãy bấm **Dự đoán** lại và chọn ghế khác.
refuse-may-not-stop = Chỉ chủ bàn hoặc người kiểm duyệt mới dừng được ván này. Nếu không ai đi, ai cũng dừng được { $when }.
refuse-timer = `timer` là từ 5 đến 600 giây, hoặc 0 nếu không giới hạn.
refuse-face = Mặt thứ { $place } của `faces` là { $piece }. Hãy dùng L, C, R và dấu chấm, như `LCR...`.
refuse-face-count = Xúc xắc có từ 2 đến 20 mặt, mà `faces` có { $count }. Hãy thử `LCR...`.
refuse-no-center = `faces` cần có C, nếu không sẽ chẳng có xu nào rời ván. Hãy thử `LCR...`.
refuse-no-garden = Bạn không có vườn nào trong kênh này. `/lapin new` tạo một vườn.
refuse-garden-here = Bạn đã có một vườn ở đây. `/lapin show` đưa nó xuống dưới, và `/lapin quit` kết thúc nó.
refuse-shared-garden-here = Kênh này đã có một vườn chung. Hãy chơi cùng, hoặc bỏ `together`; nếu không ai đi, bạn có thể thay nó { $when }.
refuse-not-your-garden = Đây là vườn của { $name }. `/lapin new` tạo vườn riêng cho bạn.
refuse-may-not-quit = Chỉ { $name } hoặc người kiểm duyệt mới kết thúc được vườn này. `/lapin new` tạo vườn riêng cho bạn.
refuse-outside = Hàng { $row }, cột { $column } nằm ngoài vườn. Hàng từ 1 đến { $rows }, cột từ 1 đến { $columns }.
refuse-on-rabbit = Hàng { $row }, cột { $column } đã có thỏ. Hãy chọn ô trống.
refuse-on-statue = Hàng { $row }, cột { $column } đã có tượng { $value }. Hãy chọn ô trống.
refuse-no-mirrors-left = Không đủ gương: vườn này có { $mirrors } cái. Hãy gỡ bớt một cái trước.
refuse-too-long = Dài hơn 1.000 ký tự. Hãy gửi ngắn hơn.
refuse-unreadable = Không đọc được { $piece }. Hãy viết hàng, cột, rồi gương: `1 2 \` hoặc `1 2 \, 6 2 /`.
refuse-unclear = Không rõ { $piece } nghĩa là gì. Hãy viết hàng, cột, rồi gương: `1 2 \` hoặc `1 2 \, 6 2 /`.
refuse-letter = Chữ cái chỉ dùng cho các nút. `{ $letter }` là hàng { $row }, cột { $column }, nên hãy nhập `{ $row } { $column } \` hoặc `{ $row } { $column } /`.
refuse-letter-unknown = Chữ cái chỉ dùng cho các nút. Hãy nhập hàng, cột, rồi gương, như `1 2 \`.
refuse-both-slants = Hàng { $row }, cột { $column } có cả `/` lẫn `\`. Hãy giữ một cái, như `1 2 \`.
refuse-nothing-typed = Hãy cho biết vị trí: hàng, cột, rồi gương, như `1 2 \`.
refuse-overtaken = Có người đã đi trong lúc bạn nhập, và cách xếp của bạn sẽ xóa nước đó. Hãy xem bàn rồi bấm **Nhập**: nội dung của bạn vẫn còn.
refuse-no-mirror-at = Không có gương ở hàng { $row }, cột { $column }. Hãy ghi hàng trước, như `1 2`.
refuse-no-mirror-placed = Hãy đặt gương trước khi phun, bằng mũi tên hoặc `/lapin mirror 1 2 \`.
refuse-nothing-to-undo = Không có gì để lùi.
refuse-no-challenge-hints = Vườn hằng ngày và cuộc đua không có gợi ý. Hãy luyện tập bằng `/lapin new`.
refuse-code = Đó không phải mã vườn: { $reason }. Mã có dạng `6x5-dbcccebccdbbee`.
code-not-found = cần có kích thước, dấu gạch nối, rồi các chữ cái
code-several = có nhiều hơn một mã
code-size = số hàng và số cột từ 3 đến 16
code-length = cần { $expected } chữ cái sau dấu gạch nối, nhưng có { $found }
code-outside = { $piece } nằm ngoài vườn
code-shared = { $piece } đặt hai thứ vào một ô
refuse-unwinnable = Vườn đó không thể thắng: không có đường nào vừa làm ướt thỏ vừa tới lối ra. Hãy kiểm tra mã, hoặc bỏ mã để lấy vườn mới.
refuse-unsolved = Không tìm được đường thắng cho vườn đó trong thời gian cho phép. Hãy thử mã khác, hoặc bỏ mã để lấy vườn mới.
refuse-not-dealt = Không tạo được vườn xứng với mức đó trong thời gian cho phép. Hãy yêu cầu lại.
refuse-still-playing = Hãy chơi xong vườn này trước.
refuse-already-shared = Bạn đã chia sẻ lượt này ở đây rồi. Ngày mai có vườn mới.
refuse-challenge-open = Đó là vườn hôm nay, hoặc đang dùng cho cuộc đua. Mã sẽ dùng được sau khi đóng.
refuse-played-today = Bạn đã chơi lượt hôm nay. Vườn tiếp theo có { $when }.
refuse-race-here = Kênh này đã có cuộc đua: hãy bấm **Chơi** ở đó. Cuộc đua đóng { $when }.
refuse-race-full = Cuộc đua này đã đủ 100 người. Hãy mở cuộc đua ở kênh khác bằng `/lapin race`.
refuse-race-ending = Cuộc đua này không nhận thêm người. Nó kết thúc { $when }, rồi **Đua lại** sẽ mở cuộc đua mới.
refuse-raced-already = Bạn đã chơi lượt của mình trong cuộc đua này. Hãy tham gia lần sau.
refuse-may-not-end = Chỉ người mở cuộc đua hoặc người kiểm duyệt mới kết thúc được.
refuse-not-a-racer = Chỉ người đã đua trong trận này mới mở được vòng tiếp theo. Khi đó bạn cũng có thể bấm **Chơi**.
refuse-not-your-duel = Cuộc đấu này là của hai người khác. `/lapin duel` mở cuộc đấu của riêng bạn.
refuse-duel-in-dm = Cuộc đấu được đăng cho hai người, nên hãy mở nó trong một máy chủ chung.
refuse-duel-self = Bạn không thể tự thách đấu mình. Hãy chọn người khác, hoặc thử `/lapin new`.
refuse-duel-bot = Bot không thể đấu tay đôi. Hãy chọn một người.
refuse-duel-open = Hai bạn đã có một cuộc đấu đang mở. Nó đóng { $when }.
refuse-too-many-duels = Bạn đã mở { $most } cuộc đấu chưa kết thúc. Hãy chơi xong một cuộc, hoặc bấm **Kết thúc** ở đó.
refuse-duel-under-way = Cả hai bên đã bắt đầu, nên cuộc đấu sẽ được chơi đến cùng.
refuse-answer-sealed = Các lượt ở vườn đó vẫn đang được tính. Đáp án mở { $when }.
refuse-no-daily-that-day = Hôm đó không có vườn vì bot không chạy. `/lapin daily` mở vườn hôm nay.
refuse-too-many-reminders = Máy chủ này đã có { $most } lời nhắc, là mức tối đa. Thay vào đó, hãy bật thông báo của kênh này.
refuse-cannot-post = Bot không đăng được ở đây nên chưa có gì thay đổi. { $cure }
refuse-admins-only = Việc đó cần quyền Quản Lý Máy Chủ, trong một máy chủ.

## The terminal

terminal-welcome = Chào mừng đến với trò chơi tuyệt vời của tôi
terminal-statues = Tôi nên đặt bao nhiêu tượng?
terminal-mirrors = Bạn muốn bao nhiêu gương?
terminal-good-luck =
    Chúc bạn đuổi được thỏ, bạn có { $mirrors } gương cho ván này.
    Và đây là khu vườn hôm nay của bạn:
terminal-menu =
    Bạn muốn làm gì?
    1: mở nước
    2: thêm gương
    3: rời trò chơi
terminal-row = Bạn muốn thêm gương ở hàng nào?
terminal-column = Bạn muốn thêm gương ở cột nào?
terminal-slant = Bạn muốn thêm gương nào? / hay \?
terminal-won = Chúc mừng, điểm số của bạn là { $score }
terminal-lost = { $mishap } Bạn thua, điểm số của bạn là { $score }
terminal-try-again = { $mishap } Hãy thử lại, bạn đã có lại tất cả gương.
terminal-no-mirrors-left = Bạn hết gương rồi. Hãy thay một gương đã đặt, hoặc mở nước.
terminal-not-a-mirror = Hãy trả lời / hoặc \.
terminal-range = Hãy trả lời bằng một số từ { $least } đến { $most }.
terminal-goodbye = Tạm biệt.
terminal-name = Tên người chơi { $number } (Enter nếu đã hết):
terminal-cpus = Bao nhiêu CPU?
terminal-enter = Đến lượt { $name }. Nhấn Enter để tiếp tục.
terminal-take = Lấy xu của ghế nào?
terminal-not-an-opponent = Hãy trả lời bằng một số ghế ở trên.
terminal-winner = { $name } thắng và thu { $chips } xu, sau { $throws } lần gieo.

## Slash commands: 100 characters at most. A choice begins with its English word.

command-lcr = LCR, trò xúc xắc cho cả kênh
command-lcr-start = Mở một bàn, với bạn là chủ bàn
command-lcr-start-cpus = Số CPU tham gia
command-lcr-start-chips = Số xu ban đầu của mỗi người; dưới 3 thì không xếp hạng
command-lcr-start-rules = Chơi theo luật nào
command-lcr-start-dice = Mỗi lượt gieo bao nhiêu xúc xắc
command-lcr-start-faces = Xúc xắc chung: 2 đến 20 ký tự L, C, R và dấu chấm, như LCR... (không xếp hạng)
command-lcr-start-cheat = Chủ bàn gieo xúc xắc lệch, và mọi người đều biết (không xếp hạng)
command-lcr-start-timer = Số giây mỗi lượt: 5 đến 600, hoặc 0 nếu không giới hạn
command-lcr-start-seed = Cùng seed và người chơi sẽ ra cùng một ván (không xếp hạng)
command-lcr-join = Nhận ghế, về lại ghế cũ, hoặc chờ ván đấu lại
command-lcr-leave = Rời bàn; giữa ván thì CPU chơi thay
command-lcr-roll = Gieo ở lượt bạn, tiếp tục ở lượt CPU, hoặc bắt đầu ván
command-lcr-show = Gửi lại bàn xuống cuối kênh
command-lcr-odds = Cơ hội thắng của từng người từ lúc này
command-lcr-stop = Kết thúc ván mà không có kết quả
command-lapin = Lapin Vorace, trò giải đố với gương, tia nước và một con thỏ
command-lapin-new = Tạo một khu vườn
command-lapin-new-statues = Số tượng, cũng là số hàng (không xếp hạng)
command-lapin-new-mirrors = Số gương, cũng là số cột (không xếp hạng)
command-lapin-new-difficulty = Kích thước và mức có sẵn; mặc định là dễ
command-lapin-new-garden = Mã vườn, như 6x5-dbcccebccdbbee (không xếp hạng)
command-lapin-new-together = Cho mọi người trong kênh cùng đi (không xếp hạng)
command-lapin-mirror = Đặt một hoặc nhiều gương
command-lapin-mirror-at = Hàng, cột, rồi / hoặc \ (hay f hoặc b). Ví dụ: 1 2 \, 6 2 b
command-lapin-remove = Gỡ một gương
command-lapin-remove-at = Hàng và cột. Ví dụ: 1 2
command-lapin-fire = Mở nước
command-lapin-undo = Lùi lại một nước
command-lapin-hint = Nhận một manh mối, rồi nút cần bấm tiếp theo (không xếp hạng)
command-lapin-show = Gửi lại vườn của bạn xuống cuối kênh
command-lapin-quit = Bỏ cuộc và xem đường tốt nhất
command-lapin-describe = Vườn của bạn bằng lời, cho trình đọc màn hình
command-lapin-daily = Chơi vườn hôm nay, giống nhau cho mọi người
command-lapin-daily-days_ago = Một ngày đã qua, tối đa 30 ngày trước (không xếp hạng)
command-lapin-race = Đua với cả kênh trong cùng một vườn
command-lapin-race-difficulty = Mức; mặc định là vừa
command-lapin-race-minutes = Mở trong bao lâu; mặc định là đến khi mọi người xong, hoặc 5 phút
command-lapin-race-rounds = Số vườn, tối đa 7; nhiều hơn một là một trận đấu
command-lapin-duel = Thách một người giải một khu vườn, chơi trong vòng một ngày
command-lapin-duel-opponent = Thách đấu ai
command-lapin-duel-difficulty = Độ khó; mặc định là vừa
command-lapin-learn = Học chơi qua sáu khu vườn tí hon
command-lapin-learn-lesson = Bài học bắt đầu, từ 1 đến 6
command-lapin-archive = Kết quả 25 ngày gần nhất của bạn, và menu để mở một ngày
command-stats = Thành tích của một người chơi trong máy chủ này
command-stats-player = Thành tích của ai; mặc định là bạn
command-leaderboard = Những người chơi giỏi nhất máy chủ này
command-leaderboard-game = Trò nào; mặc định là vườn hằng ngày
command-leaderboard-period = Khoảng thời gian nào; mặc định là tuần này
command-help = Cách chơi, và những gì bot lưu
command-help-game = Trò cần giải thích
command-forget = Xóa mọi thứ bot lưu về bạn
command-admin = Cài đặt của máy chủ này
command-admin-setup = Đổi cài đặt, hoặc xem nếu không có tùy chọn
command-admin-setup-daily = Mỗi ngày đăng vườn hằng ngày vào kênh này
command-admin-setup-hour = Giờ đăng, theo múi giờ của bot; ban đầu là 9
command-admin-setup-language = Ngôn ngữ của các bàn công khai
command-admin-setup-rules = Luật LCR khi /lcr start không nêu
command-admin-unrank = Xóa kết quả của một thành viên trong máy chủ này
command-admin-unrank-player = Kết quả của ai
choice-knockout = knockout: loại trực tiếp, hết xu là bị loại
choice-classic = classic: cổ điển, được chuyền xu là chơi lại
choice-wild = wild: joker, như cổ điển và W lấy xu
choice-three = three: mỗi xu một viên, tối đa ba
choice-all-dice = all: mỗi xu một viên
choice-easy = easy: dễ, 6x5, vài khúc rẽ
choice-medium = medium: vừa, 7x7, đường dễ thấy không đi được
choice-hard = hard: khó, 9x8, có hai con thỏ
choice-expert = expert: cao thủ, 9x8, có hai con thỏ và đủ mọi mẹo
choice-lcr = lcr: trò xúc xắc
choice-lapin = lapin: câu đố khu vườn
choice-daily = daily: vườn hằng ngày
choice-today = today: hôm nay
choice-week = week: từ thứ Hai
choice-all-time = all: mọi lúc
choice-last-week = last week: tuần trước, thứ Hai đến Chủ nhật
choice-language-auto = auto: theo người bắt đầu ván
