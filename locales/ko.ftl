# Korean. Model-written: docs/development.md says how to correct it.

## Both games

ranked = 순위 반영
unranked = 순위 미반영
language-name = 한국어
decimal-mark = {"."}
percent = { $number }%
points = { $points }점
ordinal = { $number }위
list-comma = {", "}
clause-comma = {", "}
sentence-gap = {" "}
date = { $year }.{ $month }.{ $day }
list-and = { $others }, { $last }
list-more = 외 { $more }명
board-moved = 이 보드는 아래로 옮겨졌어요.
closed-stopped = 게임이 중단됐어요.
closed-deserted = 모두 나갔어요.
closed-replaced = 게임이 방치되어 다른 게임으로 바뀌었어요.
closed-idle = 하루 동안 움직임이 없어 게임을 닫았어요.
closed-time-up = 시간이 다 됐어요.
sorry-not-saved = 죄송해요. 지금은 저장된 게임에 접근할 수 없어 아무것도 바뀌지 않았어요. 잠시 후 다시 시도해 주세요.
sorry-unsure = 죄송해요. 저장된 게임과 연결이 끊겨 방금 동작이 반영됐는지 알 수 없어요. 잠시 후 `/lcr show` 또는 `/lapin show`로 확인해 주세요.
sorry-damaged = 죄송해요. 이 채널의 저장된 게임이 손상됐어요. 다른 채널을 이용하고 봇 운영자에게 알려 주세요.
sorry-upgrading = 죄송해요. 봇을 업데이트하는 중이라 아무것도 바뀌지 않았어요. 몇 분 후 다시 시도해 주세요.
sorry-broken = 죄송해요. 봇에 문제가 생겼어요. 다시 시도해 주세요. `/lcr show` 또는 `/lapin show`로 보드를 다시 볼 수 있어요.
board-not-posted = 동작은 반영됐지만 Discord가 보드를 표시하지 않았어요. `/lcr show` 또는 `/lapin show`로 다시 올릴 수 있어요.
board-below = 완료했어요.
sorry-slow = 죄송해요. 여는 데 너무 오래 걸렸어요. 다시 눌러 주세요.

## Buttons and menus.

button-join = 참가
button-leave = 나가기
button-add-cpu = CPU 추가
button-remove-cpu = CPU 빼기
button-start = 시작
button-start-with-cpus = CPU와 시작
button-cancel = 취소
button-roll = 굴리기
button-continue = 계속
button-skip = CPU 건너뛰기
button-odds = 승률
button-predict = 예측
button-rematch = 재대결
button-fire = 발사
button-fire-anyway = 그래도 발사
button-undo = 되돌리기
button-type = 입력
button-hint = 힌트
button-quit = 포기
button-new-garden = 새 정원
button-best-route = 최선의 경로
button-obvious-route = 뻔한 경로
button-my-route = 내 경로
button-share = 공유
button-confirm = 확인
button-keep-playing = 계속하기
button-play = 플레이
button-play-today = 오늘의 정원
button-yesterday = 어제 정답
button-remind = 알림 받기
button-end = 종료
button-next = 다음
button-easy-garden = 쉬운 정원
button-try-again = 다시 하기
button-new-race = 다시 경주
button-next-round = 다음 라운드
button-new-public-garden = 새 정원(공개)
button-learn = 배우기
button-race = 경주
button-dice = 주사위
button-post-here = 매일 여기에 게시
button-warm-up = 연습하기
button-start-the-clock = 시간 재기 시작
button-play-unranked = 순위 없이 플레이
menu-take = 칩을 가져올 상대…
menu-seat = { $seat }: { $name } (칩 { $chips }개)
menu-rules = 규칙: { $rules }
menu-knockout = 녹아웃: 칩이 없으면 탈락
menu-classic = 클래식: 칩을 받으면 복귀
menu-wild = 와일드: 클래식에 더해 W로 칩을 가져옴
menu-predict = 승자 예측…
menu-steer = { $arrows } 방향으로 꺾을 곳…
menu-archive = 날짜 열기…
route-title = 거울 입력
route-label = 행, 열, 그리고 / 또는 \ (f 또는 b)

## LCR

lcr-lobby-title = **LCR** · { $rules } · 대기실, { $seats }/25석
rules-knockout = 녹아웃
rules-classic = 클래식
rules-wild = 와일드
lcr-last-winner = 재대결! 지난 게임의 승자는 { $name } 님이에요.
lcr-rules-knockout = 녹아웃: 각자 칩 { $chips }개. 모두 잃으면 탈락하고, 마지막에 남은 사람이 팟을 가져가요.
lcr-rules-classic = 클래식: 각자 칩 { $chips }개. 칩이 없으면 받을 때까지 쉬고, 마지막까지 칩을 가진 사람이 팟을 가져가요.
lcr-rules-wild = 와일드: 각자 칩 { $chips }개. 클래식과 같지만 W는 상대의 칩을, W 세 개는 팟을 가져와요.
lcr-dice-all = 칩 하나마다 주사위 하나
lcr-faces = 주사위 면 `{ $faces }`
lcr-cheat = { $name } 님은 조작된 주사위 사용
lcr-seeded = 시드 지정({ $seed })
lcr-timer = 턴당 { $seconds }초
lcr-try-classic = 인원이 많네요! 클래식 규칙이면 한 번 굴리고 탈락하는 일이 없어요.
lcr-lobby-alone = **참가**를 눌러 함께하세요. { $host } 님은 지금 바로 CPU 셋과 시작할 수도 있어요.
lcr-lobby-ready = **참가**를 눌러 함께하세요. 모두 모이면 { $host } 님이 **시작**을 눌러요.
lcr-closed = **LCR** · { $why } `/lcr start`로 새 테이블을 열 수 있어요.

lcr-title = **LCR** · { $rules } · { $throws }번째 굴림
# These five stand inside a board: six characters at most, or four before a number.
lcr-out = x
lcr-pot = $ { $chips }
lcr-tag-host = {"*"}
lcr-tag-away = zzz
lcr-tag-left = CPU
lcr-how = ⬅️는 왼쪽으로, ➡️는 오른쪽으로, 💰는 팟으로 칩을 하나 넘겨요. ⚪는 그대로예요.
lcr-untold = 앞서 { $throws }번 굴린 뒤:
lcr-rolled = { $name } { $dice }: { $moves }.
lcr-rolled-out = { $name } { $dice }: { $moves }. { $name } 탈락.
lcr-rolled-for = { $name } 대신 CPU가 굴림 { $dice }: { $moves }.
lcr-rolled-for-out = { $name } 대신 CPU가 굴림 { $dice }: { $moves }. { $name } 탈락.
lcr-to-left = 왼쪽으로 { $name }에게 { $chips }개
lcr-to-right = 오른쪽으로 { $name }에게 { $chips }개
lcr-to-pot = 팟에 { $chips }개
lcr-taken = { $name }에게서 { $chips }개 획득
lcr-pot-taken = { $chips ->
        [0] 와일드 세 개, 하지만 팟이 비어 있음
       *[other] 와일드 세 개로 팟의 { $chips }개 획득
    }
lcr-kept = 넘길 칩 없음
lcr-wild-pending = 사용할 와일드 하나
lcr-to-roll = { $name } 차례예요{ $timer }.
lcr-to-pick = { $name } 님이 칩을 가져올 상대를 골라요{ $timer }.
lcr-to-continue = 다음은 { $name } 차례예요. **계속**을 누르세요{ $timer }.
lcr-automatic = ({ $when } 자동)
lcr-paused = 모두 자리를 비워 일시 정지했어요. **계속**을 누르면 자리로 돌아와요.
lcr-waiting = { $others ->
        [0] { $name } 님이 재대결을 기다려요.
       *[other] { $name } 님 외 { $others }명이 재대결을 기다려요.
    }
lcr-winner = ### 🏆 { $name } 승리, 칩 { $chips }개
lcr-place = { $place }위 { $name }
lcr-called = 🔮 예측 적중: { $names }.
lcr-called-at = { $name } (승률 { $chance }일 때)
lcr-tally = 지금까지의 승수: { $tally }
lcr-lowest = 승자의 승률은 한때 { $lowest }까지 떨어졌어요
lcr-reminder = { $name } 님 차례예요. 시간이 절반 지났어요.
lcr-reminder-late = { $name } 님, 시간이 지나 봇이 대신 굴렸어요. 다음 차례도 놓치면 자리 비움으로 표시돼요.
lcr-rematch-call = { $names }: 자리를 맡아 두었어요.
lcr-predict = 누가 이길까요? 기회는 한 번이고, 맞히지 않으면 아무도 볼 수 없어요.
lcr-predicted = 예측: { $name }. 맞히면 마지막 보드에 표시돼요.

odds-title = **LCR** · 각 자리의 (칩)과 지금부터의 승률
odds-title-lobby = **LCR** · 각 자리의 승률(자리는 시작할 때 섞여요)
odds-exact = 정확한 값이에요. 평균 { $throws }번 더 굴려요.
odds-estimate = 시뮬레이션 추정치로, 오차는 ±{ $margin }%p예요. 약 { $throws }번 더 굴려요.

## Lapin Vorace

grade-easy = 쉬움
grade-medium = 보통
grade-hard = 어려움
grade-expert = 전문가
garden-title = **Lapin Vorace** · { $about }
garden-together = 누구나 참여
garden-goal = 토끼 `[R]`를 적시고 오른쪽 아래로 나가세요. 조각상은 숫자만큼 감점이에요. 물줄기가 교차하면 져요.
garden-two-rabbits = 토끼가 두 마리예요. 둘 다 적셔야 해요.
garden-learn = 처음이신가요? `/lapin learn`을 해 보세요.
garden-target = 조각상 비용: **최소 { $best }**
garden-target-so-far = 조각상 비용: 지금까지 { $damage }, **최소 { $best }**
garden-target-found = 조각상 비용: 찾아낸 최선의 경로에서 **{ $best }**
garden-crossing = ⚠️ 선이 `+`에서 교차해요.
garden-strays = ⚠️ 물줄기가 출구를 벗어나고, 남은 거울도 없어요.
garden-dry = 물줄기가 출구에 닿지만 토끼는 젖지 않아요.
garden-will-cross = 물줄기가 `+`에서 교차해 바로 지게 돼요.
garden-will-stray = 물줄기가 오른쪽 아래가 아닌 { $row }행 { $column }열로 나가요.
garden-will-miss = 물줄기가 토끼를 적시지 못해요.
garden-will-cost = 물줄기가 비용 { $damage }의 조각상을 맞히고, 결과는 { $worth }이에요.
garden-after-a-miss = 한 번 빗나가면 최대 { $worth }이에요.
garden-worth-score = 점수 { $score }점
garden-confirm-fire = **그래도 발사할까요?**
garden-confirm-quit = **이 정원을 포기할까요?**
hint-from-the-right = 💡 물줄기는 오른쪽에서 토끼에 닿아요.
hint-from-below = 💡 물줄기는 아래에서 토끼에 닿아요.
hint-first-rabbit = 💡 { $row }행 { $column }열의 토끼를 먼저 적시세요.
hint-both-faces = 💡 양면을 모두 쓰는 거울이 하나 있어요.
hint-toll = 💡 물줄기가 { $values }번 조각상을 맞혀요.
hint-tangle = 💡 그럴듯한 길은 물줄기가 교차해요. 다른 길을 찾아보세요.
hint-one-short = 💡 뻔한 경로는 거울이 하나 모자라요. 왼쪽이나 위로 꺾어 보세요.
hint-undo = 👉 **되돌리기**를 누르세요. 최선의 경로를 벗어난 거울이 있어요.
hint-steer = 👉 다음은 **{ $label }**, { $row }행 { $column }열이에요.
hint-type = 👉 **입력**을 누르고 다음을 추가하세요: `{ $typed }`
hint-fire = 👉 바로 그 경로예요. **발사**를 누르세요.
trick-used-twice = 비결은 { $row }행 { $column }열 거울의 양면을 모두 쓰는 것이었어요.
trick-far-first = 비결은 먼 토끼를 먼저 적시는 것이었어요.
trick-far-first-and-twice = 비결은 먼 토끼를 먼저 적시고, { $row }행 { $column }열 거울의 양면을 모두 쓰는 것이었어요.
trick-toll = 비결은 { $values }번 조각상을 뚫고 가는 것이었어요.
trick-turns-back = 비결은 { $row }행 { $column }열에서 출구 반대쪽으로 꺾는 것이었어요.
obvious-one-more = 뻔한 경로는 `!`에서 거울이 하나 모자라요.
obvious-crosses = 뻔한 경로는 `+`에서 교차해요.
garden-mirrors = 거울 { $left }개 남음
garden-attempt = { $attempt }번째 시도, 최대 { $worth }
garden-hits = { $damage ->
        [0] 조각상을 맞히지 않고
       *[other] 조각상 합계가 { $damage }이고
    }
garden-last-move = 마지막으로 둔 사람: { $name }
garden-credits = 거울을 놓은 사람: { $names }.
garden-code = 정원 코드 `{ $code }`
garden-won = ### 💦 토끼가 달아났어요 ({ $time })
garden-won-both = ### 💦 두 토끼 모두 달아났어요 ({ $time })
garden-score = 스코어 { $score }
garden-perfect = ### 🥕 퍼펙트 ({ $time })
garden-won-at = { $attempt }번째 시도에 성공했어요.
garden-compare = 완벽한 경로는 { $hits } 거울은 { $mirrors }개예요(내 경로는 { $yours }개).
garden-compare-found = 찾은 것 중 최선의 경로는 { $hits } 거울은 { $mirrors }개예요(내 경로는 { $yours }개).
garden-spares = { $values }번 조각상은 피해 가요.
garden-crossed = 물줄기가 { $row }행 { $column }열에서 교차했어요.
garden-lost = 졌어요. **스코어 { $score }**.
garden-lost-run = 이번 도전은 패배예요.
garden-wrong-exit = 물줄기가 오른쪽 아래가 아니라 { $row }행 { $column }열로 나갔어요.
garden-missed-rabbit = 물줄기는 출구를 찾았지만 토끼는 젖지 않았어요.
garden-dry-rabbit = 물줄기가 { $row }행 { $column }열의 토끼를 놓쳐요.
garden-try-again = `~`는 물 자국이에요. **되돌리기**로 거울을 다시 놓을 수 있어요.
garden-quit = 정원사가 포기해서 토끼가 눌러앉았어요.
garden-answer = 위 그림이 최선의 경로예요.
garden-answer-found = 위 그림이 찾은 것 중 최선의 경로예요.
steer-right = 물줄기가 { $line }행을 따라 오른쪽으로 가요.
steer-left = 물줄기가 { $line }행을 따라 왼쪽으로 가요.
steer-down = 물줄기가 { $line }열을 따라 아래로 가요.
steer-up = 물줄기가 { $line }열을 따라 위로 가요.
describe-size = 정원은 { $rows }행 { $columns }열이에요. 물줄기는 1행 1열에서 오른쪽으로 들어와요. 토끼를 적시고 { $rows }행 { $columns }열로 나가야 해요.
describe-row = { $row }행: { $pieces }.
describe-rabbit = { $column }열에 토끼
describe-statue = { $column }열에 { $value }번 조각상
describe-mirrors = 놓은 거울: { $mirrors }.
describe-shot = 마지막 발사의 거울: { $mirrors }.
describe-answer = 최선의 경로의 거울: { $mirrors }.
describe-slash = { $row }행 { $column }열에 슬래시
describe-backslash = { $row }행 { $column }열에 역슬래시
describe-letter = 글자 { $letter }: { $row }행 { $column }열.
lesson-title = **Lapin Vorace** · 레슨 { $number }/{ $lessons }
lesson-turning = 글자 위치에서 물줄기를 꺾어 토끼 `[R]`를 적시고 오른쪽 아래로 나가게 한 뒤 **발사**하세요.
lesson-statues = 조각상은 적힌 숫자만큼 손해예요. 꼭 맞혀야 한다면 가장 작은 것을 고르세요.
lesson-going-back = 물줄기는 왼쪽과 위로도 갈 수 있어요. 조각상을 돌아서 되돌아오세요.
lesson-crossing = 물줄기가 교차하면 바로 져요. 이 토끼에는 아래에서 다가가세요.
lesson-both-faces = 거울은 양면으로 반사해요. 토끼를 통과해 한 바퀴 돌고 두 번째 거울의 뒷면에 튕기세요.
lesson-two-rabbits = 토끼가 둘이면 둘 다 적셔야 해요. 순서는 자유이니 먼 쪽부터 해 보세요.
lesson-too-costly = 토끼는 적셨지만 괄호 친 조각상의 합계가 { $damage }, 최선의 경로는 { $target }밖에 안 들어요.
lesson-passed = 🥕 완벽한 경로예요.
lesson-finished = 🥕 알아야 할 건 이게 전부예요. 이 채널에서 쉬운 정원으로 몸을 풀어 보세요. 오늘의 정원은 시간을 재고, 한 번만 할 수 있어요.

daily-title = **Lapin Vorace** · { $day } 정원 · { $grade }
daily-first = 오늘의 정원은 한 번만 도전할 수 있고 시간을 재요. 처음인가요? 먼저 연습해 보세요. 2분이면 돼요.
daily-over = { $day } 정원은 끝났고, 오늘은 새 정원이 있어요.
daily-clock = 하루 한 번, 시간을 재고 있어요
daily-next = 다음 정원은 { $when }
daily-place = 오늘 { $players }명 중 { $place }
daily-place-then = 그날 { $players }명 중 { $place }
daily-fastest = { $grade } 난이도 개인 최고 기록
daily-streak = 🔥 { $days }일 연속
daily-milestone = 🎉 연속 기록이 { $days }일이 됐어요.
rest-day-earned = 🛌 5연승으로 휴식일을 얻었어요. 하루 이기지 못해도 연속 기록이 이어져요.
rest-day-spent = 🛌 휴식일을 써서 연속 기록이 이어져요.
daily-overnight = 자정 전에 시작함: { $when } 마감
daily-confirm-quit = **오늘의 정원을 포기할까요?** 다시 할 수 없고, 오늘은 패배로 기록돼요.
share-result = { $points }, { $time }{ $undos ->
        [0] {""}
       *[other] , 되돌리기 { $undos }번
    }
share-to-copy = 이 채널에는 글을 쓸 수 없으니, 아래 결과를 복사해서 쓰세요:
share-day = { $day } 정원
share-attempts = 시도 { $attempts }번
post-title = ### 🐇 오늘의 정원 · { $day } · { $grade }
post-intro = 거울로 물줄기를 꺾어 보세요. 한 사람당 한 번, 2분쯤 걸려요.
post-crowd = { $players }명 플레이 · 퍼펙트 { $perfect }
post-usual-time = 보통 { $time }
post-champion = 👑 지난주 우승은 **{ $name }** 님, { $points }이에요.
post-champion-by-time = 👑 지난주 우승은 **{ $name }** 님, { $points }이에요. { $second } 님보다 { $margin } 빨랐어요.
post-second = { $name } 님은 { $points }점.
post-second-and-third = { $name } 님은 { $points }점, { $third } 님은 { $theirs }점.
post-yesterday = 어제: { $podium }
post-streak = 🔥 서버 연속 기록: { $days }일
reminder-on = 🔔 알림을 켰어요. 아직 플레이하지 않은 날에는 이곳의 일일 게시물에서 멘션해요. 세 번 연속 플레이하지 않거나 다시 누르면 꺼져요.
reminder-off = 🔕 알림을 껐어요. 다시 누르면 켜져요.
archive-title = **Lapin Vorace** · 나의 일일 정원
archive-lost = x
archive-unfinished = ...
archive-legend = `x`는 패배, `...`는 미완료예요. 지난 날도 순위 미반영(`*`)으로 할 수 있어요.
archive-finders = { $players ->
        [0] 여기서는 아무도 하지 않았어요.
       *[other] 여기서는 { $players }명 중 { $found }명이 찾았어요.
    }
scoreboard-lost = 패배(토끼가 눌러앉음)
race-title = **Lapin Vorace** · 경주 · { $grade }
race-open = **플레이**를 누르면 같은 정원을 내 보드로 받아요. 점수, 그다음 시간으로 겨뤄요. { $when } 마감해요.
race-last-call = ⏳ 모두 끝났어요. **플레이**를 누르는 사람이 더 없으면 { $when } 마감해요.
race-closes = 경주는 { $when } 마감
race-confirm-end = { $playing ->
        [0] **지금 경주를 끝낼까요?** 플레이 중인 사람이 없어요.
       *[other] **경주를 끝낼까요?** 더는 참가할 수 없고, 플레이 중인 사람에게는 마지막 일 분이 주어져요.
    }
race-ending = ⏳ 참가 접수가 끝났어요. 경주는 { $when } 끝나요.
race-ended = 경주가 끝났어요.
race-winner = ### 🏁 { $name } 승리
race-winner-forgotten = ### 🏁 우승자가 이후 데이터 삭제를 요청했어요
race-no-winner = 시간이 다 됐고, 토끼는 아직 그대로예요.
scoreboard-finished = { $players }명이 마쳤어요.
race-playing = 플레이 중: { $names }
race-unfinished = 시간 초과: { $names }
race-awaited = 기다리는 중: { $names }
match-title = **Lapin Vorace** · { $round }/{ $rounds } 라운드 · { $grade }
match-next = 참가자 누구나 다음 라운드를 시작할 수 있어요. 아니면 매치는 { $when } 끝나요.
match-winner = ### 🏁 { $name } 매치 승리
match-tie = 동점이면 시간으로 가려요.
match-confirm-end = **매치를 끝낼까요?** 남은 라운드는 하지 않고, 플레이 중인 사람에게는 1분이 더 주어져요.
duel-title = **Lapin Vorace** · 대결 · { $grade }
duel-open = { $challenger } 님이 { $opponent } 님에게 도전해요. { $when } 마감해요.
duel-closes = 대결은 { $when } 마감
duel-played = { $name } 님은 플레이를 마쳤어요.
duel-called-off = 대결이 취소됐어요.
duel-unplayed = 한쪽이 플레이하지 않아서 이 대결에는 승자가 없어요.
duel-confirm-end = **대결을 취소할까요?** 누구의 기록에도 남지 않아요.

## Records

stats-title = 이 서버에서 **{ $name }** 님의 기록
stats-lcr = **LCR**: { $games }전 { $won }승(순위 반영 { $ranked }승), 확률대로라면 { $chance }승
stats-lapin = **정원**: 플레이 { $games }, 성공 { $won }, 퍼펙트 { $perfect }
stats-daily = **일일 정원**: 플레이 { $games }, 성공 { $won }, 퍼펙트 { $perfect }
stats-races = **경주**: { $games }전 { $won }승
stats-streak = **연속 기록**: 현재 { $current }일, 최고 { $best }일
stats-times = 퍼펙트 기록: 최고 { $best }, 보통 { $usual }
stats-rest-day = 🛌 휴식일 하나 보유
stats-nothing = 여기서 마친 게임이 아직 없어요. `/lapin daily` 또는 `/lcr start`로 시작하세요.
period-today = 오늘
period-week = 이번 주
period-last-week = 지난주
period-all = 전체 기간
leaders-lcr = **LCR 순위표** · { $period }
leaders-lcr-legend = 숫자는 승수예요. 두 명 이상, 칩 3개 이상, 공정한 주사위일 때만 반영돼요.
leaders-lcr-empty = 순위에 반영된 승리가 아직 없어요. 두 명이 모여 `/lcr start`를 해 보세요.
leaders-wins = { $wins }
leaders-points = { $points }pt
leaders-lapin = **Lapin Vorace 순위표** · { $period }
leaders-lapin-legend = 퍼펙트 점수: 쉬움 1, 보통 2, 어려움 3, 전문가 4.
leaders-lapin-empty = 퍼펙트가 아직 없어요. `/lapin new`로 정원을 만드세요.
leaders-daily = **일일 정원 순위표** · { $period }
leaders-daily-legend = 하루 최대 100점이에요. 동점이면 시간으로 정해요.
leaders-daily-empty = 일일 정원을 마친 사람이 아직 없어요. `/lapin daily`를 해 보세요.
forget-question = 모든 서버의 기록, 연속 기록, 정원, 알림을 삭제하고 LCR 자리는 CPU에게 넘겨요. 되돌릴 수 없어요. 오늘의 정원이나 진행 중인 경주를 했다면, 끝날 때까지 그 사실만 보관해요.
forget-done = 완료했어요. 오늘의 정원이나 진행 중인 경주를 했는지(끝날 때까지) 외에는 아무것도 보관하지 않아요.
admin-settings =
    {""}**일일 게시물**: { $daily }
    {""}**보드 언어**: { $language }
    {""}**LCR 규칙**: { $rules }
admin-daily-off = 꺼짐. `/admin setup daily: True`로 이 채널에서 켤 수 있어요.
admin-daily-on = { $channel }, { $hour }:00 ({ $zone }).
admin-next = 다음 게시: { $when }.
admin-next-try = 그다음 `/admin setup daily: True`로 다시 시도하세요. 봇도 { $when } 스스로 시도해요.
admin-resting = 여기서 누군가 일일 정원을 할 때까지 쉬고 있어요.
admin-last-posted = { $day } 게시물은 올라갔어요.
admin-last-pending = { $day } 게시물은 Discord가 확인해 주지 않았어요.
admin-last-missing = ⚠️ { $day } 게시물이 없어요. { $cure }
cure-permission = 그 채널 설정에서 봇에게 **{ $permission }** 권한을 주세요.
cure-not-in-server = 이 서버에는 명령어만 있어요. 운영자의 링크로 봇 자체를 초대해 주세요.
cure-not-in-thread = 봇이 이 비공개 스레드에 없어요. 여기서 멘션하면 추가돼요.
cure-locked = 스레드가 잠겨 있어요. 잠금을 풀거나 다른 채널을 고르세요.
cure-blocked = AutoMod가 막았어요. 어떤 규칙인지는 관리자가 서버의 AutoMod 설정에서 볼 수 있어요.
cure-deleted = 삭제됐어요. `/admin setup daily: True`로 오늘 것을 다시 올릴 수 있어요.
cure-other = Discord가 허용하지 않았어요. 다시 시도하거나 운영자에게 로그 확인을 부탁하세요.
permission-view = 채널 보기
permission-send = 메시지 보내기
permission-send-in-threads = 스레드에서 메시지 보내기
admin-at-once = 바로
admin-any-language = 게임을 시작한 사람의 언어
admin-unrank-question = 이 서버에서 **{ $name }** 님의 기록을 모두 삭제해요. 되돌릴 수 없어요.
admin-unrank-done = 완료했어요. 이곳의 기록을 삭제했어요.

## Help. {""} lets a line begin with an asterisk.

help-lcr =
    {""}**LCR**: 마지막까지 칩을 지키면 팟은 내 것이에요.
    칩 하나마다 주사위 하나를, 최대 세 개 굴려요. L ⬅️는 왼쪽으로, R ➡️는 오른쪽으로, C 💰는 팟(`$`)으로 칩을 넘겨요. 점 ⚪은 그대로예요.
    { $picture }
    {""}**녹아웃**: 칩이 없으면 탈락(`x`). **클래식**: 칩을 받으면 복귀. **와일드**: W 🃏는 상대의 칩을, 세 개면 팟을 가져와요.
    시간이 지나면 봇이 대신 굴려요. 탈락했거나 구경 중이라면 승자를 **예측**해 보세요. `*`는 방장, `zzz`는 자리 비움이에요.

    테이블 열기: { $start }, 참가: { $join }. 버튼이나 { $roll } 명령어로 플레이해요. 보드 다시 올리기: { $show }, 끝내기: { $stop }
help-lcr-picture =
    Ben: L C .
    Ada ooo   ->  oooo
    Ben ooo   ->  o
    $         ->  o
help-lapin =
    {""}**Lapin Vorace**: 물줄기는 왼쪽 위에서 들어와요. 거울로 꺾어 토끼 `[R]`를 적시고 오른쪽 아래로 내보내세요. { $learn } 명령어로 2분이면 배워요.
    { $picture }
    글자는 다음 거울을 놓을 수 있는 곳이에요. 여기서는 `a →`를 누르고 **발사**하면 이겨요. { $mirror } 명령어로 `3 2 \`(행, 열, 거울)처럼 입력해도 돼요.
    조각상은 숫자만큼, 빗나가면 시도 한 번만큼 손해예요. 거울은 양면이에요. 물줄기가 교차하면 바로 져요.

    새 정원: { $new }, 하루 한 번의 기록 도전: { $daily }, 채널 전체 경주: { $race }
welcome = 물줄기를 토끼에게 보내는 퍼즐이 매일 새로 나와요. 채널 모두와 주사위를 굴릴 수도 있어요.
help-more = 규칙은 { $help } 에서 게임을 골라 보세요. 결과 보기: { $stats }, { $leaderboard }
help-describe = 스크린 리더를 쓴다면 { $describe } 명령어가 정원과 레슨을 글로 설명해 줘요.
help-data = 봇은 Discord ID, 표시 이름, 게임, 기록을 보관하고 메시지는 읽지 않아요. { $forget } 명령어로 모두 삭제할 수 있어요.

## Refusals

refuse-game-gone = 그 게임은 이제 없어요. `/lcr start` 또는 `/lapin new`로 새로 시작하세요.
refuse-game-over = 그 게임은 끝났어요. `/lcr start` 또는 `/lapin new`로 새로 시작하세요.
refuse-clash = `{ $one }`, `{ $other }` 옵션은 함께 쓸 수 없어요. 하나를 빼 주세요.
refuse-range = `{ $option }` 값은 { $least }에서 { $most } 사이여야 해요.
refuse-too-fast = 요청이 한꺼번에 너무 많아요. { $when } 다시 시도해 주세요.
refuse-busy = 봇이 지금 매우 바빠서 아무것도 바뀌지 않았어요. 몇 초 후 다시 시도해 주세요.
refuse-too-many-games = 봇이 열 수 있는 게임 수가 가득 찼어요. 몇 분 후 다시 시도해 주세요.
refuse-servers-only = 순위표와 다른 사람의 기록은 서버에서만 볼 수 있어요. 내 `/stats`는 여기서도 돼요.
refuse-may-not-write = 이 채널에는 글을 쓸 수 없어서 봇도 대신 게시하지 않아요. 다른 채널이나 봇과의 DM에서 플레이하세요.
refuse-unknown-command = 알 수 없는 명령어나 값이에요. Discord를 새로고침하고 목록에서 다시 골라 주세요.
refuse-option = 읽을 수 없는 옵션이 있어요({ $reason }). Discord를 새로고침하고 목록에서 명령어를 다시 골라 주세요.
refuse-no-lcr = 이 채널에는 LCR 게임이 없어요. `/lcr start`로 여세요.
refuse-lcr-here = 이 채널에는 이미 LCR 게임이 있어요. `/lcr join`으로 참가하고 `/lcr show`로 다시 볼 수 있어요. 아무도 움직이지 않으면 { $when } 바꿀 수 있어요.
refuse-not-seated = 이 테이블에 앉아 있지 않아요. **참가**를 누르면 자리가 생겨요(이미 시작했다면 재대결부터).
refuse-already-seated = 이미 이 테이블에 앉아 있어요.
refuse-already-waiting = 이미 재대결 명단에 있어요. `/lcr leave`로 빠질 수 있어요.
refuse-table-full = 테이블이 25석으로 꽉 찼어요. CPU를 빼거나 다른 채널에서 시작하세요.
refuse-too-few = LCR은 두 명 이상 필요해요. 누군가를 기다리거나 **CPU 추가**를 누르세요.
refuse-no-cpu = 뺄 CPU가 없어요.
refuse-host-only = 지금은 방장만 할 수 있어요. 앉아 있는 사람은 { $when } 할 수 있어요.
refuse-not-started = 게임이 아직 시작되지 않았어요. 방장이 **시작**을 눌러요.
refuse-not-your-turn = 내 차례가 아니에요. { $name } 차례예요.
refuse-pick-pending = { $name } 님이 먼저 보드에서 누구의 칩을 가져올지 골라야 해요.
refuse-nothing-to-take = 그 자리에는 가져올 칩이 없어요. 다른 자리를 고르세요.
refuse-knocked-out = 이 게임에서는 탈락했지만 재대결 자리는 남아 있어요. 그동안 승자를 **예측**하거나 CPU 차례에 **계속**을 누를 수 있어요.
refuse-still-in = 아직 게임 중이에요. 예측은 구경하는 사람과 탈락한 사람만 할 수 있어요.
refuse-already-predicted = 이 게임은 이미 예측했어요.
refuse-too-many-predictions = 이 게임은 예측을 더 받을 수 없어요. 다음 게임에서 해 보세요.
refuse-not-a-candidate = 그 자리는 탈락했어요. **예측**을 다시 누르고 다른 자리를 고르세요.
refuse-may-not-stop = 방장이나 관리자만 이 게임을 중단할 수 있어요. 아무도 움직이지 않으면 { $when } 누구나 할 수 있어요.
refuse-timer = `timer`는 5~600초이고, 없애려면 0이에요.
refuse-face = `faces`의 { $place }번째 면: { $piece }. `LCR...`처럼 L, C, R, 마침표를 쓰세요.
refuse-face-count = 주사위 면은 2~20개인데 `faces`는 { $count }개예요. `LCR...`을 써 보세요.
refuse-no-center = `faces`에 C가 없으면 칩이 줄지 않아요. `LCR...`을 써 보세요.
refuse-no-garden = 이 채널에 내 정원이 없어요. `/lapin new`로 만드세요.
refuse-garden-here = 여기에 이미 내 정원이 있어요. `/lapin show`로 다시 보고 `/lapin quit`으로 끝낼 수 있어요.
refuse-shared-garden-here = 이 채널에는 이미 함께하는 정원이 있어요. 참여하거나 `together`를 빼세요. 아무도 움직이지 않으면 { $when } 바꿀 수 있어요.
refuse-not-your-garden = { $name } 님의 정원이에요. `/lapin new`로 내 정원을 만드세요.
refuse-may-not-quit = { $name } 님이나 관리자만 이 정원을 끝낼 수 있어요. `/lapin new`로 내 정원을 만드세요.
refuse-outside = { $row }행 { $column }열은 정원 밖이에요. 행은 1~{ $rows }, 열은 1~{ $columns }까지예요.
refuse-on-rabbit = { $row }행 { $column }열에는 토끼가 있어요. 빈 칸을 고르세요.
refuse-on-statue = { $row }행 { $column }열에는 { $value }번 조각상이 있어요. 빈 칸을 고르세요.
refuse-no-mirrors-left = 거울이 모자라요. 이 정원의 거울은 { $mirrors }개예요. 먼저 하나를 빼세요.
refuse-too-long = 1,000자가 넘어요. 더 짧게 보내 주세요.
refuse-unreadable = 읽을 수 없는 부분: { $piece }. 행, 열, 거울 순서로 쓰세요: `1 2 \` 또는 `1 2 \, 6 2 /`.
refuse-unclear = 뜻을 알 수 없는 부분: { $piece }. 행, 열, 거울 순서로 쓰세요: `1 2 \` 또는 `1 2 \, 6 2 /`.
refuse-letter = 글자는 버튼용이에요. `{ $letter }` 칸은 { $row }행 { $column }열이니 `{ $row } { $column } \` 또는 `{ $row } { $column } /`처럼 입력하세요.
refuse-letter-unknown = 글자는 버튼용이에요. `1 2 \`처럼 행, 열, 거울 순서로 입력하세요.
refuse-both-slants = { $row }행 { $column }열에 `/`와 `\`가 모두 지정됐어요. `1 2 \`처럼 하나만 남기세요.
refuse-nothing-typed = 위치를 알려 주세요. `1 2 \`처럼 행, 열, 거울 순서예요.
refuse-overtaken = 입력하는 동안 누군가 움직여서, 그대로 두면 덮어쓰게 돼요. 보드를 보고 **입력**을 누르세요. 쓴 내용은 남아 있어요.
refuse-no-mirror-at = { $row }행 { $column }열에는 거울이 없어요. `1 2`처럼 행을 먼저 쓰세요.
refuse-no-mirror-placed = 발사하기 전에 화살표나 `/lapin mirror 1 2 \`로 거울을 놓으세요.
refuse-nothing-to-undo = 되돌릴 것이 없어요.
refuse-no-challenge-hints = 일일 정원과 경주에는 힌트가 없어요. `/lapin new`로 연습하세요.
refuse-code = 정원 코드가 아니에요: { $reason }. 코드는 `6x5-dbcccebccdbbee` 같은 모양이에요.
code-not-found = 크기, 하이픈, 글자가 필요해요
code-several = 코드가 여러 개예요
code-size = 행과 열은 3~16이에요
code-length = 하이픈 뒤에 { $expected }글자가 필요한데 { $found }글자예요
code-outside = { $piece } 칸은 정원 밖이에요
code-shared = { $piece } 칸에 두 가지가 놓여 있어요
refuse-unwinnable = 그 정원은 이길 수 없어요. 토끼를 적시고 출구로 가는 경로가 없어요. 코드를 확인하거나, 코드 없이 새 정원을 만드세요.
refuse-unsolved = 제한 시간 안에 이기는 경로를 찾지 못했어요. 다른 코드를 쓰거나, 코드 없이 새 정원을 만드세요.
refuse-not-dealt = 제한 시간 안에 그 난이도에 맞는 정원을 만들지 못했어요. 다시 요청해 주세요.
refuse-still-playing = 이 정원을 먼저 끝내세요.
refuse-already-shared = 이 결과는 여기에 이미 공유했어요. 내일 새 정원이 열려요.
refuse-challenge-open = 오늘의 정원이거나 경주 중인 정원이에요. 마감 후에 코드를 쓸 수 있어요.
refuse-played-today = 오늘의 도전은 이미 했어요. 다음 정원은 { $when } 열려요.
refuse-race-here = 이 채널에는 이미 경주가 있어요. 거기서 **플레이**를 누르세요. { $when } 마감해요.
refuse-race-full = 이 경주는 100명으로 꽉 찼어요. 다른 채널에서 `/lapin race`로 시작하세요.
refuse-race-ending = 이 경주는 접수가 끝났어요. { $when } 끝나고, 그 뒤 **다시 경주**로 새로 시작할 수 있어요.
refuse-raced-already = 이 경주에는 이미 도전했어요. 다음 경주에 참가하세요.
refuse-may-not-end = 경주를 시작한 사람이나 관리자만 끝낼 수 있어요.
refuse-not-a-racer = 다음 라운드는 이 매치의 참가자만 시작할 수 있어요. 시작되면 누구나 **플레이**를 누를 수 있어요.
refuse-not-your-duel = 다른 두 사람의 대결이에요. `/lapin duel`로 내 대결을 시작하세요.
refuse-duel-in-dm = 대결은 두 사람을 위해 게시되니, 함께 있는 서버에서 시작하세요.
refuse-duel-self = 자신과는 대결할 수 없어요. 다른 사람을 고르거나 `/lapin new`를 써 보세요.
refuse-duel-bot = 봇은 대결할 수 없어요. 사람을 고르세요.
refuse-duel-open = 두 분의 대결이 이미 진행 중이에요. { $when } 마감해요.
refuse-too-many-duels = 내가 시작한 대결 { $most }개가 아직 진행 중이에요. 하나를 마치거나 **종료**를 누르세요.
refuse-duel-under-way = 양쪽 모두 시작했으니 이 대결은 끝까지 진행돼요.
refuse-answer-sealed = 그 정원은 아직 기록에 반영돼요. 정답은 { $when } 공개돼요.
refuse-no-daily-that-day = 그날은 봇이 꺼져 있어서 정원이 없었어요. `/lapin daily`로 오늘의 정원을 여세요.
refuse-too-many-reminders = 이 서버의 알림은 최대치인 { $most }명이에요. 대신 이 채널의 알림을 켜세요.
refuse-cannot-post = 봇이 여기에 게시할 수 없어 아무것도 바뀌지 않았어요. { $cure }
refuse-admins-only = 서버 안에서 서버 관리하기 권한이 필요해요.

## The terminal

terminal-welcome = 저의 멋진 게임에 오신 것을 환영합니다
terminal-statues = 조각상을 몇 개 놓을까요?
terminal-mirrors = 거울은 몇 개로 할까요?
terminal-good-luck =
    토끼를 쫓아내시길 바랍니다. 이번 게임에서는 거울을 { $mirrors }개 쓸 수 있어요.
    오늘의 정원입니다:
terminal-menu =
    무엇을 할까요?
    1: 물 틀기
    2: 거울 놓기
    3: 게임 나가기
terminal-row = 몇 행에 거울을 놓을까요?
terminal-column = 몇 열에 거울을 놓을까요?
terminal-slant = 어떤 거울을 놓을까요? / 또는 \?
terminal-won = 축하합니다. 스코어: { $score }
terminal-lost = { $mishap } 졌습니다. 스코어: { $score }
terminal-try-again = { $mishap } 거울을 모두 돌려받았어요. 다시 해 보세요.
terminal-no-mirrors-left = 남은 거울이 없어요. 놓은 거울을 바꾸거나 물을 트세요.
terminal-not-a-mirror = / 또는 \ 중에서 답해 주세요.
terminal-range = { $least }에서 { $most } 사이의 숫자로 답해 주세요.
terminal-goodbye = 안녕히 가세요.
terminal-name = 플레이어 { $number }의 이름(더 없으면 Enter):
terminal-cpus = CPU는 몇 명으로 할까요?
terminal-enter = { $name } 차례예요. Enter를 눌러 계속하세요.
terminal-take = 어느 자리에서 칩을 가져올까요?
terminal-not-an-opponent = 위의 자리 번호 중 하나로 답해 주세요.
terminal-winner = { $throws }번 굴린 끝에 { $name } 승리, 칩 { $chips }개를 가져갑니다.

## Slash commands: 100 characters at most. A choice begins with its English word.

command-lcr = LCR, 채널에서 함께하는 주사위 게임
command-lcr-start = 내가 방장이 되어 테이블 열기
command-lcr-start-cpus = 앉힐 CPU 수
command-lcr-start-chips = 시작할 때 각자의 칩 수. 3개 미만은 순위 미반영
command-lcr-start-rules = 사용할 규칙
command-lcr-start-dice = 한 턴에 굴릴 주사위 수
command-lcr-start-faces = 모두의 주사위. L, C, R, 마침표 2~20개, 예: LCR... (순위 미반영)
command-lcr-start-cheat = 방장이 조작된 주사위를 쓰고, 모두에게 알려요 (순위 미반영)
command-lcr-start-timer = 턴당 초. 5~600, 무제한은 0
command-lcr-start-seed = 시드와 플레이어가 같으면 같은 게임이 돼요 (순위 미반영)
command-lcr-join = 자리에 앉기, 내 자리로 돌아가기, 또는 재대결 기다리기
command-lcr-leave = 테이블에서 나가기. 게임 중이면 CPU가 이어받아요
command-lcr-roll = 내 차례에 굴리기, CPU 차례 넘기기, 또는 게임 시작하기
command-lcr-show = 보드를 채널 맨 아래에 다시 올리기
command-lcr-odds = 각 플레이어의 지금부터의 승률
command-lcr-stop = 결과 없이 게임 끝내기
command-lapin = Lapin Vorace, 거울과 물줄기와 토끼의 퍼즐
command-lapin-new = 정원 만들기
command-lapin-new-statues = 조각상 수, 곧 행의 수 (순위 미반영)
command-lapin-new-mirrors = 거울 수, 곧 열의 수 (순위 미반영)
command-lapin-new-difficulty = 정해진 크기와 난이도. 기본은 쉬움
command-lapin-new-garden = 정원 코드. 예: 6x5-dbcccebccdbbee (순위 미반영)
command-lapin-new-together = 채널의 모두가 움직일 수 있게 하기 (순위 미반영)
command-lapin-mirror = 거울을 하나 또는 여러 개 놓기
command-lapin-mirror-at = 행, 열, 그리고 / 또는 \ (f 또는 b). 예: 1 2 \, 6 2 b
command-lapin-remove = 거울 빼기
command-lapin-remove-at = 행과 열. 예: 1 2
command-lapin-fire = 물 틀기
command-lapin-undo = 한 수 되돌리기
command-lapin-hint = 단서를 받고, 그다음부터는 누를 버튼 안내받기 (순위 미반영)
command-lapin-show = 내 정원을 채널 맨 아래에 다시 올리기
command-lapin-quit = 포기하고 최선의 경로 보기
command-lapin-describe = 스크린 리더를 위해 정원을 글로 설명
command-lapin-daily = 모두에게 같은 오늘의 정원 플레이
command-lapin-daily-days_ago = 지난 날짜. 30일 전까지 (순위 미반영)
command-lapin-race = 같은 정원에서 채널 사람들과 경주하기
command-lapin-race-difficulty = 난이도. 기본은 보통
command-lapin-race-minutes = 열어 둘 시간. 기본값은 모두 끝날 때까지, 최대 5분
command-lapin-race-rounds = 정원 수(최대 7). 둘 이상이면 매치가 돼요
command-lapin-duel = 한 사람에게 정원 대결을 신청해요. 기한은 하루예요
command-lapin-duel-opponent = 도전할 상대
command-lapin-duel-difficulty = 난이도. 기본값은 보통
command-lapin-learn = 작은 정원 여섯 개로 게임을 배워요
command-lapin-learn-lesson = 시작할 레슨(1~6)
command-lapin-archive = 최근 25일의 결과와, 하루를 여는 메뉴
command-stats = 이 서버에서 플레이어의 기록
command-stats-player = 누구의 기록인지. 기본은 나
command-leaderboard = 이 서버의 최고 플레이어
command-leaderboard-game = 게임. 기본은 일일 정원
command-leaderboard-period = 기간. 기본은 이번 주
command-help = 플레이 방법과 봇이 보관하는 정보
command-help-game = 설명할 게임
command-forget = 봇이 보관한 내 정보 모두 삭제
command-admin = 이 서버의 설정
command-admin-setup = 설정 바꾸기. 옵션이 없으면 보기
command-admin-setup-daily = 일일 정원을 매일 이 채널에 올리기
command-admin-setup-hour = 게시할 시각(봇의 시간대). 처음에는 9
command-admin-setup-language = 공개 보드의 언어
command-admin-setup-rules = /lcr start에서 정하지 않았을 때의 LCR 규칙
command-admin-unrank = 이 서버에서 멤버의 기록 삭제
command-admin-unrank-player = 누구의 기록인지
choice-knockout = knockout: 녹아웃, 칩이 없으면 탈락
choice-classic = classic: 클래식, 칩을 받으면 복귀
choice-wild = wild: 와일드, W로 칩을 가져옴
choice-three = three: 칩마다 하나, 최대 세 개
choice-all-dice = all: 칩 수만큼
choice-easy = easy: 쉬움, 6×5, 몇 번 꺾기
choice-medium = medium: 보통, 7×7, 뻔한 경로는 통하지 않음
choice-hard = hard: 어려움, 9×8, 토끼 두 마리
choice-expert = expert: 전문가, 9×8, 토끼 두 마리와 모든 함정
choice-lcr = lcr: 주사위 게임
choice-lapin = lapin: 정원 퍼즐
choice-daily = daily: 일일 정원
choice-today = today: 오늘
choice-week = week: 이번 주, 월요일부터
choice-all-time = all: 전체 기간
choice-last-week = last week: 지난주, 월요일부터 일요일까지
choice-language-auto = auto: 게임을 시작한 사람의 언어
