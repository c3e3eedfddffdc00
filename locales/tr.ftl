# Turkish. Model-written: docs/development.md says how to correct it.

## Both games

ranked = dereceli
unranked = derecesiz
language-name = Türkçe
decimal-mark = {","}
percent = %{ $number }
points = { $points } puan
ordinal = { $number }.
list-comma = {", "}
clause-comma = {", "}
sentence-gap = {" "}
date = { $day }.{ $month }.{ $year }
list-and = { $others } ve { $last }
list-more = { $more } kişi daha
board-moved = Bu tahta aşağıya taşındı.
closed-stopped = Oyun durduruldu.
closed-deserted = Herkes ayrıldı.
closed-replaced = Oyun boşta kaldığı için yerine yenisi açıldı.
closed-idle = Bir gün boyunca hamle yapılmadığı için oyun kapatıldı.
closed-time-up = Süre doldu.
sorry-not-saved = Üzgünüm, bot şu an kayıtlı oyunlarına ulaşamıyor; hiçbir şey değişmedi. Birazdan tekrar dene.
sorry-unsure = Üzgünüm, botun kayıtlı oyunlarla bağlantısı koptu ve bunun sayılıp sayılmadığını bilmiyor. Birazdan `/lcr show` veya `/lapin show` gösterir.
sorry-damaged = Üzgünüm, bu kanalın kayıtlı oyunları hasarlı. Başka bir kanal dene ve botu işleten kişiye haber ver.
sorry-upgrading = Üzgünüm, bot güncelleniyor; hiçbir şey değişmedi. Birkaç dakika sonra tekrar dene.
sorry-broken = Üzgünüm, bot tarafında bir sorun çıktı. Tekrar dene; `/lcr show` veya `/lapin show` tahtanı geri getirir.
board-not-posted = Hamlen sayıldı ama Discord tahtayı göstermedi. `/lcr show` veya `/lapin show` yeniden gönderir.
board-below = Tamam.
sorry-slow = Üzgünüm, açılması çok uzun sürdü. Tekrar bas.

## Buttons and menus.

button-join = Katıl
button-leave = Ayrıl
button-add-cpu = CPU ekle
button-remove-cpu = CPU çıkar
button-start = Başlat
button-start-with-cpus = CPU'larla başlat
button-cancel = İptal
button-roll = Zar at
button-continue = Devam
button-skip = CPU'ları geç
button-odds = Olasılıklar
button-predict = Tahmin
button-rematch = Rövanş
button-fire = Sula
button-fire-anyway = Yine de sula
button-undo = Geri al
button-type = Yaz
button-hint = İpucu
button-quit = Pes et
button-new-garden = Yeni bahçe
button-best-route = En iyi rota
button-obvious-route = İlk akla gelen rota
button-my-route = Rotam
button-share = Paylaş
button-confirm = Onayla
button-keep-playing = Oynamaya devam
button-play = Oyna
button-play-today = Bugünün bahçesi
button-yesterday = Dün
button-remind = Hatırlat
button-end = Bitir
button-next = Sonraki
button-easy-garden = Kolay bahçe
button-try-again = Tekrar dene
button-new-race = Yeni yarış
button-next-round = Sonraki tur
button-new-public-garden = Yeni bahçe, herkese açık
button-learn = Öğren
button-race = Yarış
button-dice = Zar
button-post-here = Günün bahçesi buraya gelsin
button-warm-up = Isın
button-start-the-clock = Süreyi başlat
button-play-unranked = Sıralama dışı oyna
menu-take = Kimden pul alınsın…
menu-seat = { $seat }: { $name } ({ $chips } pul)
menu-rules = Kurallar: { $rules }
menu-knockout = elemeli: pulun biterse elenirsin
menu-classic = klasik: sana pul gelirse oyuna dönersin
menu-wild = jokerli: klasik, ayrıca W pul alır
menu-predict = Kazananı tahmin et…
menu-steer = { $arrows } yönüne çevir…
menu-archive = Bir gün aç…
route-title = Aynaları yaz
route-label = Satır, sütun, sonra / veya \ (f veya b)

## LCR

lcr-lobby-title = **LCR** · { $rules } · lobi, { $seats }/25 koltuk
rules-knockout = elemeli
rules-classic = klasik
rules-wild = jokerli
lcr-last-winner = Rövanş! Önceki oyunu { $name } kazandı.
lcr-rules-knockout = Elemeli: herkeste { $chips } pul var. Hepsini kaybeden elenir; son kalan kasayı alır.
lcr-rules-classic = Klasik: herkeste { $chips } pul var. Pulu biten, yenisi gelene kadar bekler; pulu kalan son kişi kasayı alır.
lcr-rules-wild = Jokerli: herkeste { $chips } pul var. Klasik gibi, ama W bir rakipten pul alır, üç W ise kasayı.
lcr-dice-all = her pul için bir zar
lcr-faces = yüzler `{ $faces }`
lcr-cheat = { $name } hileli zarla oynuyor
lcr-seeded = tohumlu ({ $seed })
lcr-timer = tur başına { $seconds } sn
lcr-try-classic = Kalabalık bir masa! Klasik kurallarda kimse tek atışta elenmez.
lcr-lobby-alone = Oynamak için **Katıl** düğmesine bas. { $host } üç CPU'ya karşı hemen de başlayabilir.
lcr-lobby-ready = Oynamak için **Katıl** düğmesine bas. Herkes gelince { $host } **Başlat** düğmesine basar.
lcr-closed = **LCR** · { $why } `/lcr start` yeni bir masa açar.

lcr-title = **LCR** · { $rules } · atış { $throws }
# These five stand inside a board: six characters at most, or four before a number.
lcr-out = elendi
lcr-pot = kasa { $chips }
lcr-tag-host = kurucu
lcr-tag-away = yok
lcr-tag-left = CPU
lcr-how = ⬅️ bir pulu sola, ➡️ sağa, 💰 kasaya verir. ⚪ gelirse pul kalır.
lcr-untold = önceki { $throws } atışın ardından:
lcr-rolled = { $name } { $dice } attı: { $moves }.
lcr-rolled-out = { $name } { $dice } attı: { $moves }. { $name } elendi.
lcr-rolled-for = { $name } yerine bir CPU { $dice } attı: { $moves }.
lcr-rolled-for-out = { $name } yerine bir CPU { $dice } attı: { $moves }. { $name } elendi.
lcr-to-left = sola { $chips } pul ({ $name })
lcr-to-right = sağa { $chips } pul ({ $name })
lcr-to-pot = kasaya { $chips } pul
lcr-taken = { $chips } pul alındı ({ $name })
lcr-pot-taken = { $chips ->
        [0] üç joker, ama kasa boş
       *[other] üç joker kasadaki { $chips } pulu aldı
    }
lcr-kept = verilecek pul yok
lcr-wild-pending = kullanılacak bir joker
lcr-to-roll = Sıra: { $name }{ $timer }.
lcr-to-pick = { $name } kimden pul alacağını seçiyor{ $timer }.
lcr-to-continue = Sıradaki { $name }: **Devam** düğmesine bas{ $timer }.
lcr-automatic = ({ $when } otomatik)
lcr-paused = Duraklatıldı: kimse yok. Koltuğuna dönmek için **Devam** düğmesine bas.
lcr-waiting = { $others ->
        [0] { $name } rövanşı bekliyor.
       *[other] { $name } ve { $others } kişi daha rövanşı bekliyor.
    }
lcr-winner = ### 🏆 { $name } kazandı: { $chips } pul
lcr-place = { $place }. { $name }
lcr-called = 🔮 Doğru tahmin edenler: { $names }.
lcr-called-at = { $name } ({ $chance } iken)
lcr-tally = Şimdiye dek galibiyetler: { $tally }
lcr-lowest = kazananın en düşük şansı: { $lowest }
lcr-reminder = { $name }, sıra sende ve sürenin yarısı geçti.
lcr-reminder-late = { $name }, süren dolduğu için bot senin yerine attı. Sonraki turu da kaçırırsan uzakta sayılırsın.
lcr-rematch-call = { $names }: size koltuk ayrıldı.
lcr-predict = Kim kazanacak? Tek tahmin hakkın var ve doğru çıkmadıkça kimse görmez.
lcr-predicted = Tahminin: { $name }. Doğru çıkarsa son tahtada yazacak.

odds-title = **LCR** · her koltuk, (pulları) ve buradan kazanma şansı
odds-title-lobby = **LCR** · her koltuğun kazanma şansı (koltuklar başta karıştırılır)
odds-exact = Kesin değerler. Ortalama { $throws } atış daha var.
odds-estimate = Simülasyonla tahmin, ±{ $margin } puan. Yaklaşık { $throws } atış daha var.

## Lapin Vorace

grade-easy = kolay
grade-medium = orta
grade-hard = zor
grade-expert = uzman
garden-title = **Lapin Vorace** · { $about }
garden-together = herkese açık
garden-goal = Tavşanı `[R]` ıslat ve sağ alttan çık. Heykelin bedeli üstündeki sayıdır. Su kendi yolunu keserse kaybedersin.
garden-two-rabbits = İki tavşan var ve su ikisini de ıslatmalı.
garden-learn = İlk kez mi? `/lapin learn` komutunu dene.
garden-target = Heykel bedeli: **en az { $best }**
garden-target-so-far = Heykel bedeli: şimdilik { $damage }, **en az { $best }**
garden-target-found = Heykel bedeli: bulunan en iyi rotada **{ $best }**
garden-crossing = ⚠️ Çizgi `+` noktasında kendini kesiyor.
garden-strays = ⚠️ Su çıkışı ıskalıyor ve ayna kalmadı.
garden-dry = Su çıkışa varıyor ama tavşan kuru kalıyor.
garden-will-cross = Su `+` noktasında kendini kesecek ve hemen kaybedeceksin.
garden-will-stray = Su sağ alttan değil, satır { $row }, sütun { $column } konumundan çıkacak.
garden-will-miss = Su tavşanı ıslatmayacak.
garden-will-cost = Su, bedeli { $damage } olan heykellere çarpacak ve { $worth } kazandıracak.
garden-after-a-miss = Iskalarsan en çok { $worth } kazanabilirsin.
garden-worth-score = { $score } skor
garden-confirm-fire = **Yine de sulansın mı?**
garden-confirm-quit = **Bu bahçede pes ediyor musun?**
hint-from-the-right = 💡 Su tavşana sağdan ulaşıyor.
hint-from-below = 💡 Su tavşana aşağıdan ulaşıyor.
hint-first-rabbit = 💡 Önce satır { $row }, sütun { $column } konumundaki tavşanı ıslat.
hint-both-faces = 💡 Bir aynanın iki yüzü de kullanılıyor.
hint-toll = 💡 Su { $values } numaralı { $count ->
        [one] heykele
       *[other] heykellere
    } çarpıyor.
hint-tangle = 💡 Cazip görünen bir yol kendi suyunu kesiyor. Başka bir yol ara.
hint-one-short = 💡 İlk akla gelen rota bir ayna fazla istiyor. Sola ya da yukarı dönmeyi dene.
hint-undo = 👉 **Geri al** düğmesine bas: bir ayna en iyi rotanın dışında.
hint-steer = 👉 Sıradaki **{ $label }**: satır { $row }, sütun { $column }.
hint-type = 👉 **Yaz** düğmesine bas ve `{ $typed }` ekle.
hint-fire = 👉 Rota bu. **Sula** düğmesine bas.
trick-used-twice = İşin sırrı, satır { $row }, sütun { $column } konumundaki aynanın iki yüzünü de kullanmaktı.
trick-far-first = İşin sırrı, önce uzaktaki tavşanı ıslatmaktı.
trick-far-first-and-twice = İşin sırrı, önce uzaktaki tavşanı ıslatmak ve satır { $row }, sütun { $column } konumundaki aynanın iki yüzünü de kullanmaktı.
trick-toll = İşin sırrı, { $values } numaralı { $count ->
        [one] heykelden
       *[other] heykellerden
    } geçmekti.
trick-turns-back = İşin sırrı, satır { $row }, sütun { $column } konumunda çıkıştan uzaklaşmaktı.
obvious-one-more = İlk akla gelen rota, `!` konumunda elindekinden bir fazla ayna istiyor.
obvious-crosses = İlk akla gelen rota `+` konumunda kendini kesiyor.
garden-mirrors = { $left } ayna kaldı
garden-attempt = deneme { $attempt }, en çok { $worth }
garden-hits = { $damage ->
        [0] hiç heykele çarpmıyor
       *[other] { $damage } değerinde heykele çarpıyor
    }
garden-last-move = son hamle: { $name }
garden-credits = Aynaları koyanlar: { $names }.
garden-code = Bahçe `{ $code }`
garden-won = ### 💦 Tavşan kaçtı, süre { $time }
garden-won-both = ### 💦 İki tavşan da kaçtı, süre: { $time }
garden-score = Skorun { $score }
garden-perfect = ### 🥕 Kusursuz, süre { $time }
garden-won-at = Kazanılan deneme: { $attempt }.
garden-compare = Kusursuz bir rota { $hits } ve { $mirrors } ayna kullanıyor; sende { $yours } var.
garden-compare-found = Bulunan en iyi rota { $hits } ve { $mirrors } ayna kullanıyor; sende { $yours } var.
garden-spares = { $values } numaralı { $count ->
        [one] heykele
       *[other] heykellere
    } dokunmuyor.
garden-crossed = Su satır { $row }, sütun { $column } konumunda kendini kesti.
garden-lost = Oyunu kaybettin: **skorun { $score }**.
garden-lost-run = Oyun kaybedildi.
garden-wrong-exit = Su sağ alttan değil, satır { $row }, sütun { $column } konumundan çıktı.
garden-missed-rabbit = Su çıkışı buldu ama tavşan kuru kaldı.
garden-dry-rabbit = Su, satır { $row }, sütun { $column } konumundaki tavşanı ıskalıyor.
garden-try-again = `~` suyun izi. **Geri al** aynalarını yerine koyar.
garden-quit = Bahçıvan pes etti, tavşan kalıyor.
garden-answer = En iyi rota yukarıda çizili.
garden-answer-found = Bulunan en iyi rota yukarıda çizili.
steer-right = Su { $line }. satırda sağa gidiyor.
steer-left = Su { $line }. satırda sola gidiyor.
steer-down = Su { $line }. sütunda aşağı gidiyor.
steer-up = Su { $line }. sütunda yukarı gidiyor.
describe-size = Bahçede { $rows } satır ve { $columns } sütun var. Su satır 1, sütun 1 konumundan sağa doğru girer. Tavşanı ıslatıp satır { $rows }, sütun { $columns } konumundan çıkmalıdır.
describe-row = Satır { $row }: { $pieces }.
describe-rabbit = { $column }. sütunda tavşan
describe-statue = { $column }. sütunda heykel { $value }
describe-mirrors = Aynaların: { $mirrors }.
describe-shot = Son atışındaki aynalar: { $mirrors }.
describe-answer = En iyi rotanın aynaları: { $mirrors }.
describe-slash = eğik çizgi, satır { $row }, sütun { $column }
describe-backslash = ters eğik çizgi, satır { $row }, sütun { $column }
describe-letter = Harf { $letter }: satır { $row }, sütun { $column }.
lesson-title = **Lapin Vorace** · ders { $number }/{ $lessons }
lesson-turning = Suyu bir harfte çevir ki tavşanı `[R]` ıslatıp sağ alttan çıksın, sonra **Sula** düğmesine bas.
lesson-statues = Her heykelin bedeli üstündeki sayıdır; birine çarpman şartsa en ucuzunu seç.
lesson-going-back = Su sola ve yukarı da gidebilir; heykellerin çevresinden dolaşıp geri gel.
lesson-crossing = Kendi yolunu kesen su hemen kaybeder; bu tavşana aşağıdan yaklaş.
lesson-both-faces = Ayna iki yüzüyle de yansıtır; tavşandan geçen bir halka çiz ve ikinci aynanın arkasından sek.
lesson-two-rabbits = İki tavşan varsa su ikisini de ıslatmalı; sıra fark etmez, o yüzden önce uzaktakini dene.
lesson-too-costly = Tavşan ıslandı ama parantezli heykellerin bedeli { $damage }, en iyi rotanınki ise { $target }.
lesson-passed = 🥕 Kusursuz rota bu.
lesson-finished = 🥕 Bilmen gereken her şey bu. Burada, kanalda kolay bir bahçeyle ısın. Günün bahçesinde süre tutulur ve tek hakkın vardır.

daily-title = **Lapin Vorace** · günün bahçesi { $day } · { $grade }
daily-first = Bugünün bahçesinde tek hakkın var ve süre tutuluyor. Yeni misin? Önce ısın: iki dakika sürer.
daily-over = { $day } tarihli bahçe bitti; bugün yenisi var.
daily-clock = günde tek hak, süre işliyor
daily-next = sonraki bahçe { $when }
daily-place = bugün { $players } kişi içinde { $place }
daily-place-then = o gün { $players } kişi içinde { $place }
daily-fastest = { $grade } düzeyde en iyi süren
daily-streak = 🔥 { $days } gün
daily-milestone = 🎉 Serin { $days } güne ulaştı.
rest-day-earned = 🛌 Art arda beş galibiyet bir izin günü kazandırır: serin, kazanmadığın bir günü atlatacak.
rest-day-spent = 🛌 İzin günün kullanıldı, serin sürüyor.
daily-overnight = gece yarısından önce başlandı: { $when } kapanıyor
daily-confirm-quit = **Günün bahçesinde pes ediyor musun?** İkinci hak yok ve gün kaybedilmiş sayılır.
share-result = { $points }, süre { $time }{ $undos ->
        [0] {""}
       *[other] , { $undos } geri alma
    }
share-to-copy = Bu kanala yazamıyorsun; kopyalaman için sonucun burada:
share-day = günün bahçesi { $day }
share-attempts = { $attempts } deneme
post-title = ### 🐇 Günün bahçesi · { $day } · { $grade }
post-intro = Suyu aynalarla yönlendir. Herkesin tek hakkı var, yaklaşık iki dakika sürer.
post-crowd = { $players } kişi oynadı · { $perfect } kusursuz
post-usual-time = genelde { $time }
post-champion = 👑 Geçen haftayı { $points } ile **{ $name }** kazandı.
post-champion-by-time = 👑 Geçen haftayı { $points } ile **{ $name }** kazandı; { $second } ile süre farkı { $margin }.
post-second = { $name } { $points } aldı.
post-second-and-third = { $name } { $points }, { $third } { $theirs } aldı.
post-yesterday = Dün: { $podium }
post-streak = 🔥 sunucunun serisi: { $days } gün
reminder-on = 🔔 Hatırlatma açık. Henüz oynamadıysan her günün gönderisi burada seni etiketler. Oynamadan geçen üç etiketten sonra ya da tekrar basınca kapanır.
reminder-off = 🔕 Hatırlatma kapalı. Yeniden açmak için tekrar bas.
archive-title = **Lapin Vorace** · günlük bahçelerin
archive-lost = yenilgi
archive-unfinished = yarım
archive-legend = Geçmiş bir gün hâlâ oynanabilir, ama derecesiz (`*`).
archive-finders = { $players ->
        [0] Burada kimse oynamadı.
       *[other] Burada { $players } kişiden { $found } kişi buldu.
    }
scoreboard-lost = yenilgi (tavşan kaldı)
race-title = **Lapin Vorace** · yarış · { $grade }
race-open = Aynı bahçeyi kendi tahtanda oynamak için **Oyna** düğmesine bas. En çok puan, sonra en kısa süre kazanır. Yarış { $when } kapanıyor.
race-last-call = ⏳ Herkes bitirdi. Başka biri **Oyna** düğmesine basmazsa yarış { $when } kapanıyor.
race-closes = yarış { $when } kapanıyor
race-confirm-end = { $playing ->
        [0] **Yarış şimdi bitirilsin mi?** Kimse oynamıyor.
       *[other] **Yarış bitirilsin mi?** Başka kimse katılamaz, hâlâ oynayanlara son bir dakika verilir.
    }
race-ending = ⏳ Yarış yeni katılımlara kapalı ve { $when } bitiyor.
race-ended = Yarış bitti.
race-winner = ### 🏁 { $name } kazandı
race-winner-forgotten = ### 🏁 Kazanan sonradan verilerinin silinmesini istedi
race-no-winner = Süre doldu ve tavşan hâlâ orada.
scoreboard-finished = Bitiren sayısı: { $players }.
race-playing = Oynayanlar: { $names }
race-unfinished = Süresi dolanlar: { $names }
race-awaited = Beklenenler: { $names }
match-title = **Lapin Vorace** · tur { $round }/{ $rounds } · { $grade }
match-next = Sonraki turu yarışan herkes başlatabilir. Yoksa maç { $when } bitiyor.
match-winner = ### 🏁 Maçı { $name } kazandı
match-tie = Eşitlikte süreye bakılır.
match-confirm-end = **Maç bitirilsin mi?** Başka tur oynanmaz ve hâlâ oynayanlara son bir dakika verilir.
duel-title = **Lapin Vorace** · düello · { $grade }
duel-open = { $challenger } meydan okuyor: { $opponent }. Düello { $when } kapanıyor.
duel-closes = düello { $when } kapanıyor
duel-played = { $name } oynadı.
duel-called-off = Düello iptal edildi.
duel-unplayed = Bir taraf oynamadığı için düellonun kazananı yok.
duel-confirm-end = **Düello iptal edilsin mi?** Kimse için sayılmaz.

## Records

stats-title = **{ $name }**: bu sunucudaki sonuçlar
stats-lcr = **LCR**: { $games } oyun, { $won } galibiyet ({ $ranked } dereceli); şansla beklenen { $chance }
stats-lapin = **Bahçeler**: { $games } oyun, { $won } galibiyet, { $perfect } kusursuz
stats-daily = **Günün bahçeleri**: { $games } oyun, { $won } galibiyet, { $perfect } kusursuz
stats-races = **Yarışlar**: { $games } yarış, { $won } galibiyet
stats-streak = **Seri**: şu an { $current }, en iyi { $best }
stats-times = Kusursuz günlük bahçe: en iyi { $best }, genelde { $usual }
stats-rest-day = 🛌 elde bir izin günü var
stats-nothing = Burada henüz biten oyun yok. `/lapin daily` veya `/lcr start` ile başla.
period-today = bugün
period-week = bu hafta
period-last-week = geçen hafta
period-all = tüm zamanlar
leaders-lcr = **LCR sıralaması** · { $period }
leaders-lcr-legend = Dereceli galibiyetler: en az iki kişi, en az 3 pul ve hilesiz zar.
leaders-lcr-empty = Henüz dereceli galibiyet yok. İki kişi olun ve `/lcr start` yazın.
leaders-wins = { $wins } gal.
leaders-points = { $points } p.
leaders-lapin = **Lapin Vorace sıralaması** · { $period }
leaders-lapin-legend = Kusursuz bahçe puanları: kolay 1, orta 2, zor 3, uzman 4.
leaders-lapin-empty = Henüz kusursuz bahçe yok. `/lapin new` bir tane açar.
leaders-daily = **Günün bahçesi sıralaması** · { $period }
leaders-daily-legend = Her gün en çok 100 puan değerindedir. Sonra süreye bakılır.
leaders-daily-empty = Günün bahçesini henüz bitiren yok. `/lapin daily` komutunu dene.
forget-question = Bu, tüm sunuculardaki sonuçlarını, serilerini, bahçelerini ve hatırlatmalarını siler, LCR koltuklarını CPU'lara verir. Geri alınamaz. Günün bahçesini ya da süren bir yarışı oynadıysan bot, bitene kadar yalnızca bunu hatırlar.
forget-done = Tamam. Bot artık hakkında hiçbir şey tutmuyor; yalnızca günün bahçesini ya da süren bir yarışı oynayıp oynamadığını, bitene kadar.
admin-settings =
    {""}**Günlük gönderi**: { $daily }
    {""}**Tahtaların dili**: { $language }
    {""}**LCR kuralları**: { $rules }
admin-daily-off = kapalı. `/admin setup daily: True` bu kanalda açar.
admin-daily-on = { $channel } kanalında, saat { $hour }:00 ({ $zone }).
admin-next = Sıradaki { $when } gönderilecek.
admin-next-try = Ardından `/admin setup daily: True` yeniden dener; bot da { $when } kendiliğinden deneyecek.
admin-resting = Burada biri günün bahçesini oynayana kadar dinleniyor.
admin-last-posted = { $day } gönderisi yayımlandı.
admin-last-pending = Discord { $day } gönderisini onaylamadı.
admin-last-missing = ⚠️ { $day } gönderisi yayında değil. { $cure }
cure-permission = O kanalın ayarlarında bota **{ $permission }** iznini ver.
cure-not-in-server = Bu sunucuda yalnızca komutları var. Botun kendisini, işleten kişideki bağlantıyla davet et.
cure-not-in-thread = Bot bu özel alt başlıkta değil: eklemek için burada etiketle.
cure-locked = Alt başlık kilitli: kilidini aç ya da başka bir kanal seç.
cure-blocked = AutoMod engelledi. Hangi kuralın engellediğini bir moderatör AutoMod ayarlarında görebilir.
cure-deleted = Silinmiş. `/admin setup daily: True` bugünkünü geri getirir.
cure-other = Discord izin vermedi. Tekrar dene ya da botu işleten kişiden günlüğe bakmasını iste.
permission-view = Kanalı Görüntüle
permission-send = Mesaj Gönder
permission-send-in-threads = Alt Başlıklarda Mesaj Gönder
admin-at-once = hemen
admin-any-language = oyunu başlatanın dili
admin-unrank-question = Bu, **{ $name }** adlı üyenin bu sunucudaki tüm sonuçlarını siler. Geri alınamaz.
admin-unrank-done = Tamam. Buradaki sonuçları silindi.

## Help. {""} lets a line begin with an asterisk.

help-lcr =
    {""}**LCR**: pulu kalan son kişi ol, kasa senin olsun.
    Her pulun için bir zar at, en çok üç. L ⬅️ bir pulu sola, R ➡️ sağa, C 💰 kasaya verir. Nokta ⚪ gelirse pul kalır.
    { $picture }
    {""}**elemeli**: pulun biterse elenirsin. **klasik**: sana pul gelirse dönersin. **jokerli**: W 🃏 bir rakipten pul alır, üç W ise kasayı.
    Süren dolarsa bot senin yerine atar. Elendin mi, yoksa izliyor musun? **Tahmin** yap.

    { $start } masa açar, { $join } koltuk verir. Düğmelerle veya { $roll } ile oyna. { $show } tahtayı aşağı getirir, { $stop } oyunu bitirir.
help-lcr-picture =
    Can L C . atar
    Ada ooo   ->  oooo
    Can ooo   ->  o
    kasa      ->  o
help-lapin =
    {""}**Lapin Vorace**: su sol üstten girer. Tavşanı `[R]` ıslatıp sağ alttan çıkacak şekilde aynalarla çevir. { $learn } iki dakikada öğretir.
    { $picture }
    Harfler sıradaki aynanın konabileceği yerlerdir: burada `a →` ve ardından **Sula** kazandırır. { $mirror } ile `3 2 \` (satır, sütun, ayna) da yazabilirsin.
    Heykelin bedeli üstündeki sayı, ıskanın bedeli bir denemedir. Aynanın iki yüzü vardır. Kendini kesen su hemen kaybeder.

    { $new } bir bahçe açar. { $daily } günde tek puanlı oyundur, { $race } ise tüm kanalı yarıştırır.
welcome = Suyu bir tavşana yönlendir: her gün yeni bir bulmaca. Ya da bütün kanalla zar at.
help-more = Kurallar için { $help } içinde bir oyun seç. { $stats } ve { $leaderboard } sonuçları gösterir.
help-describe = Ekran okuyucular için { $describe } her bahçeyi ve dersi sözle anlatır.
help-data = Bot Discord kimliğini, görünen adını, oyunlarını ve sonuçlarını tutar; mesaj okumaz. { $forget } hepsini siler.

## Refusals

refuse-game-gone = O oyun çoktan silindi. `/lcr start` veya `/lapin new` ile yenisini başlat.
refuse-game-over = O oyun bitti. `/lcr start` veya `/lapin new` ile yenisini başlat.
refuse-clash = `{ $one }` ile `{ $other }` birlikte kullanılamaz. Birini çıkar.
refuse-range = `{ $option }`, { $least } ile { $most } arasında olmalı.
refuse-too-fast = Bir anda çok fazla istek geldi. { $when } tekrar dene.
refuse-busy = Bot şu an çok meşgul; hiçbir şey değişmedi. Birkaç saniye sonra tekrar dene.
refuse-too-many-games = Bot kaldırabileceği kadar oyun yürütüyor. Birkaç dakika sonra tekrar dene.
refuse-servers-only = Sıralamalar ve başkalarının sonuçları sunucuya aittir; bir sunucuda sor. Kendi `/stats` komutun burada da çalışır.
refuse-may-not-write = Bu kanala yazamıyorsun, o yüzden bot burada senin adına paylaşım yapmaz. Başka bir kanalda ya da botla özel mesajda oyna.
refuse-unknown-command = Bot bu komutu ya da değeri tanımıyor. Discord'u yenile ve listeden yeniden seç.
refuse-option = Bot seçeneklerden birini okuyamıyor ({ $reason }). Discord'u yenile ve komutu listeden yeniden seç.
refuse-no-lcr = Bu kanalda LCR oyunu yok. `/lcr start` bir tane açar.
refuse-lcr-here = Bu kanalda zaten bir LCR oyunu var. `/lcr join` ile katılır, `/lcr show` ile aşağı getirirsin; kimse oynamazsa { $when } yenisini açabilirsin.
refuse-not-seated = Bu masada oturmuyorsun. **Katıl** sana koltuk verir; oyun başladıysa rövanşta.
refuse-already-seated = Zaten bu masadasın.
refuse-already-waiting = Rövanş listesinde zaten varsın. `/lcr leave` seni listeden çıkarır.
refuse-table-full = Masa 25 koltukla dolu. Bir CPU çıkar ya da başka kanalda oyun başlat.
refuse-too-few = LCR için en az iki oyuncu gerekir. Birini bekle ya da **CPU ekle** düğmesine bas.
refuse-no-cpu = Çıkarılacak CPU yok.
refuse-host-only = Şimdilik bunu yalnızca kurucu yapabilir. Masadaki herkes { $when } yapabilecek.
refuse-not-started = Oyun henüz başlamadı. Kurucu **Başlat** düğmesine basar.
refuse-not-your-turn = Sıra sende değil: { $name } atacak.
refuse-pick-pending = { $name } önce tahtada kimden pul alacağını seçmeli.
refuse-nothing-to-take = O koltukta alınacak pul yok. Başkasını seç.
refuse-knocked-out = Bu oyundan elendin ama rövanş için koltuğun duruyor. Bu arada **Tahmin** yapabilir ya da CPU sırasında **Devam** düğmesine basabilirsin.
refuse-still-in = Hâlâ oyundasın. Tahmin, izleyenler ve elenenler içindir.
refuse-already-predicted = Bu oyun için tahminini yaptın.
refuse-too-many-predictions = Bu oyun daha fazla tahmin alamıyor. Sonrakinde dene.
refuse-not-a-candidate = O koltuk elendi. Yeniden **Tahmin** düğmesine bas ve başkasını seç.
refuse-may-not-stop = Bu oyunu yalnızca kurucu ya da bir moderatör durdurabilir. Kimse oynamazsa { $when } herkes durdurabilir.
refuse-timer = `timer` 5 ile 600 saniye arasıdır; süresiz için 0.
refuse-face = `faces` içindeki { $place }. yüz { $piece }. `LCR...` örneğindeki gibi L, C, R ve nokta kullan.
refuse-face-count = Bir zarın 2 ile 20 arası yüzü olur; `faces` { $count } veriyor. `LCR...` dene.
refuse-no-center = `faces` içinde C olmalı, yoksa hiçbir pul oyundan çıkmaz. `LCR...` dene.
refuse-no-garden = Bu kanalda bahçen yok. `/lapin new` bir tane açar.
refuse-garden-here = Burada zaten bir bahçen var. `/lapin show` aşağı getirir, `/lapin quit` bitirir.
refuse-shared-garden-here = Bu kanalda zaten herkese açık bir bahçe var. Katıl ya da `together` seçeneğini çıkar; kimse oynamazsa { $when } yenisini açabilirsin.
refuse-not-your-garden = Bu bahçede { $name } oynuyor. `/lapin new` sana kendi bahçeni açar.
refuse-may-not-quit = Bu bahçeyi yalnızca { $name } ya da bir moderatör bitirebilir. `/lapin new` sana kendi bahçeni açar.
refuse-outside = Satır { $row }, sütun { $column } bahçenin dışında. Satırlar 1–{ $rows }, sütunlar 1–{ $columns } arasıdır.
refuse-on-rabbit = Satır { $row }, sütun { $column } konumunda tavşan var. Boş bir kare seç.
refuse-on-statue = Satır { $row }, sütun { $column } konumunda heykel { $value } var. Boş bir kare seç.
refuse-no-mirrors-left = Yeterli ayna yok: bu bahçede { $mirrors } tane var. Önce birini geri al.
refuse-too-long = Bu 1.000 karakterden uzun. Daha kısa bir şey gönder.
refuse-unreadable = { $piece } okunamadı. Satırı, sütunu, sonra aynayı yaz: `1 2 \` veya `1 2 \, 6 2 /`.
refuse-unclear = { $piece } anlaşılamadı. Satırı, sütunu, sonra aynayı yaz: `1 2 \` veya `1 2 \, 6 2 /`.
refuse-letter = Harfler düğmeler içindir. `{ $letter }` satır { $row }, sütun { $column } demek; `{ $row } { $column } \` veya `{ $row } { $column } /` yaz.
refuse-letter-unknown = Harfler düğmeler içindir. Satırı, sütunu, sonra aynayı yaz; örneğin `1 2 \`.
refuse-both-slants = Satır { $row }, sütun { $column } için hem `/` hem `\` verilmiş. Birini bırak; örneğin `1 2 \`.
refuse-nothing-typed = Yerini söyle: satır, sütun, sonra ayna; örneğin `1 2 \`.
refuse-overtaken = Sen yazarken biri hamle yaptı ve senin dizilimin onu silecekti. Tahtaya bak, sonra **Yaz** düğmesine bas: metnin duruyor.
refuse-no-mirror-at = Satır { $row }, sütun { $column } konumunda ayna yok. Önce satırı yaz; örneğin `1 2`.
refuse-no-mirror-placed = Sulamadan önce bir okla ya da `/lapin mirror 1 2 \` ile ayna koy.
refuse-nothing-to-undo = Geri alınacak bir şey yok.
refuse-no-challenge-hints = Günün bahçesinde ve yarışlarda ipucu yoktur. `/lapin new` ile alıştırma yap.
refuse-code = Bu bir bahçe kodu değil: { $reason }. Kod şöyle görünür: `6x5-dbcccebccdbbee`.
code-not-found = boyut, tire ve ardından harfler gerekir
code-several = birden fazla kod var
code-size = satır ve sütun sayısı 3 ile 16 arasıdır
code-length = tireden sonra { $expected } harf gerekir, { $found } var
code-outside = { $piece } bahçenin dışında
code-shared = { $piece } aynı kareye iki şey koyuyor
refuse-unwinnable = O bahçe kazanılamaz: hem tavşanı ıslatan hem çıkışı bulan bir rota yok. Kodu kontrol et ya da yeni bahçe için kodu çıkar.
refuse-unsolved = Verilen sürede o bahçe için kazanan bir rota bulunamadı. Başka bir kod dene ya da yeni bahçe için kodu çıkar.
refuse-not-dealt = Verilen sürede o seviyeye layık bir bahçe çıkmadı. Yeniden iste.
refuse-still-playing = Önce bu bahçeyi bitir.
refuse-already-shared = Bu sonucu burada zaten paylaştın. Yarın yeni bir bahçe var.
refuse-challenge-open = O bahçe günün bahçesi ya da bir yarışta. Kodu, kapandıktan sonra çalışır.
refuse-played-today = Bugünkü hakkını kullandın. Sonraki bahçe { $when } geliyor.
refuse-race-here = Bu kanalda zaten bir yarış var: altındaki **Oyna** düğmesine bas. Yarış { $when } kapanıyor.
refuse-race-full = Bu yarış 100 kişiyle dolu. `/lapin race` ile başka bir kanalda başlat.
refuse-race-ending = Bu yarış yeni katılımlara kapalı. { $when } bitiyor; sonra **Yeni yarış** bir başkasını başlatır.
refuse-raced-already = Bu yarıştaki hakkını kullandın. Sonrakine katıl.
refuse-may-not-end = Yarışı yalnızca başlatan kişi ya da bir moderatör bitirebilir.
refuse-not-a-racer = Sonraki turu yalnızca bu maçta yarışanlar başlatabilir. O zaman sen de **Oyna** düğmesine basabilirsin.
refuse-not-your-duel = Bu düello başka iki kişi arasında. `/lapin duel` ile kendininkini başlat.
refuse-duel-in-dm = Düello iki kişi için paylaşılır; ortak bir sunucunuzda başlat.
refuse-duel-self = Kendine meydan okuyamazsın. Başkasını seç ya da `/lapin new` dene.
refuse-duel-bot = Botlar düello oynayamaz. Bir kişi seç.
refuse-duel-open = İkinizin açık bir düellosu zaten var. Düello { $when } kapanıyor.
refuse-too-many-duels = Başlattığın { $most } düello hâlâ açık. Birini tamamla ya da **Bitir** düğmesine bas.
refuse-duel-under-way = İki taraf da başladı; bu düello sonuna kadar oynanır.
refuse-answer-sealed = O bahçedeki oyunlar hâlâ sayılıyor. Cevabı { $when } açılıyor.
refuse-no-daily-that-day = Bot çalışmadığı için o gün bahçe yoktu. `/lapin daily` bugünkünü açar.
refuse-too-many-reminders = Bu sunucuda zaten { $most } hatırlatma var ve sınır bu. Onun yerine bu kanalın bildirimlerini aç.
refuse-cannot-post = Bot buraya gönderemiyor; hiçbir şey değişmedi. { $cure }
refuse-admins-only = Bunun için bir sunucuda Sunucuyu Yönet izni gerekir.

## The terminal

terminal-welcome = Muhteşem oyunuma hoş geldin
terminal-statues = Kaç heykel koyayım?
terminal-mirrors = Kaç ayna istersin?
terminal-good-luck =
    Tavşanı kovarken bol şans; bu oyunda { $mirrors } aynan var.
    İşte bugünkü bahçen:
terminal-menu =
    Ne yapmak istersin?
    1: suyu aç
    2: ayna ekle
    3: oyundan çık
terminal-row = Aynayı hangi satıra eklemek istersin?
terminal-column = Aynayı hangi sütuna eklemek istersin?
terminal-slant = Hangi aynayı eklemek istersin? / veya \?
terminal-won = Tebrikler, skorun { $score }
terminal-lost = { $mishap } Kaybettin, skorun { $score }
terminal-try-again = { $mishap } Tekrar dene; tüm aynaların yine elinde.
terminal-no-mirrors-left = Aynan kalmadı. Konmuş olanlardan birini değiştir ya da suyu aç.
terminal-not-a-mirror = Lütfen / veya \ yaz.
terminal-range = Lütfen { $least } ile { $most } arasında bir sayı yaz.
terminal-goodbye = Hoşça kal.
terminal-name = Oyuncu { $number } için ad (başka yoksa Enter):
terminal-cpus = Kaç CPU?
terminal-enter = Sıra: { $name }. Devam etmek için Enter'a bas.
terminal-take = Hangi koltuktan pul alınsın?
terminal-not-an-opponent = Lütfen yukarıdaki koltuk numaralarından birini yaz.
terminal-winner = { $name } { $throws } atışın sonunda kazandı ve { $chips } pul topladı.

## Slash commands: 100 characters at most. A choice begins with its English word.

command-lcr = LCR, kanal için bir zar oyunu
command-lcr-start = Kurucusu olduğun bir masa aç
command-lcr-start-cpus = Kaç CPU oturtulsun
command-lcr-start-chips = Başta her oyuncunun pulu; 3'ten azı derecesizdir
command-lcr-start-rules = Hangi kurallarla oynansın
command-lcr-start-dice = Bir turda kaç zar atılsın
command-lcr-start-faces = Herkesin zarı: 2 ile 20 arası L, C, R ve nokta, örneğin LCR... (derecesiz)
command-lcr-start-cheat = Kurucu hileli zar atar ve herkes bunu bilir (derecesiz)
command-lcr-start-timer = Tur başına saniye: 5 ile 600 arası, sınırsız için 0
command-lcr-start-seed = Aynı tohum ve oyuncular aynı oyunu verir (derecesiz)
command-lcr-join = Bir koltuğa otur, koltuğuna dön ya da rövanşa yazıl
command-lcr-leave = Masadan ayrıl; oyun ortasında yerine bir CPU geçer
command-lcr-roll = Sıranda zar at, CPU sırasında devam et ya da oyunu başlat
command-lcr-show = Tahtayı kanalın en altına yeniden gönder
command-lcr-odds = Her oyuncunun buradan kazanma şansı
command-lcr-stop = Oyunu sonuçsuz bitir
command-lapin = Lapin Vorace: aynalar, su ve bir tavşanla bulmaca
command-lapin-new = Bir bahçe aç
command-lapin-new-statues = Kaç heykel, yani kaç satır (derecesiz)
command-lapin-new-mirrors = Kaç ayna, yani kaç sütun (derecesiz)
command-lapin-new-difficulty = Hazır boyut ve seviye; belirtmezsen kolay
command-lapin-new-garden = Bahçe kodu, örneğin 6x5-dbcccebccdbbee (derecesiz)
command-lapin-new-together = Kanaldaki herkes hamle yapabilsin (derecesiz)
command-lapin-mirror = Bir ya da birkaç ayna koy
command-lapin-mirror-at = Satır, sütun, sonra / veya \ (ya da f veya b). Örneğin: 1 2 \, 6 2 b
command-lapin-remove = Bir aynayı geri al
command-lapin-remove-at = Satır ve sütun. Örneğin: 1 2
command-lapin-fire = Suyu aç
command-lapin-undo = Bir hamle geri git
command-lapin-hint = Bir ipucu, ardından basılacak sıradaki düğme (derecesiz)
command-lapin-show = Bahçeni kanalın en altına yeniden gönder
command-lapin-quit = Pes et ve en iyi rotayı gör
command-lapin-describe = Ekran okuyucular için bahçenin sözlü anlatımı
command-lapin-daily = Herkes için aynı olan günün bahçesini oyna
command-lapin-daily-days_ago = Geçmiş bir gün, en çok 30 gün önce (derecesiz)
command-lapin-race = Kanalla aynı bahçede yarış
command-lapin-race-difficulty = Seviye; belirtmezsen orta
command-lapin-race-minutes = Ne kadar açık kalacağı; varsayılan: herkes bitirene dek ya da 5 dakika
command-lapin-race-rounds = Bahçe sayısı, en çok 7; birden fazlası maç olur
command-lapin-duel = Bir kişiye, bir gün içinde oynanacak bir bahçede meydan oku
command-lapin-duel-opponent = Kime meydan okunacağı
command-lapin-duel-difficulty = Zorluk; varsayılan: orta
command-lapin-learn = Oyunu altı minik bahçede öğren
command-lapin-learn-lesson = Başlanacak ders, 1 ile 6 arası
command-lapin-archive = Son 25 gündeki sonuçların ve birini açmak için bir menü
command-stats = Bir oyuncunun bu sunucudaki sonuçları
command-stats-player = Kimin sonuçları; belirtmezsen seninkiler
command-leaderboard = Bu sunucunun en iyi oyuncuları
command-leaderboard-game = Hangi oyun; belirtmezsen günün bahçesi
command-leaderboard-period = Hangi dönem; belirtmezsen bu hafta
command-help = Nasıl oynanır ve bot neleri tutar
command-help-game = Hangi oyun anlatılsın
command-forget = Botun senin hakkında tuttuğu her şeyi sil
command-admin = Bu sunucunun ayarları
command-admin-setup = Ayarları değiştir ya da seçenek vermeden gör
command-admin-setup-daily = Günün bahçesini her gün bu kanala gönder
command-admin-setup-hour = Botun saat dilimine göre gönderi saati; başta 9
command-admin-setup-language = Herkese açık tahtaların dili
command-admin-setup-rules = /lcr start belirtmediğinde geçerli LCR kuralları
command-admin-unrank = Bir üyenin bu sunucudaki sonuçlarını sil
command-admin-unrank-player = Kimin sonuçları
choice-knockout = knockout: elemeli, pulun biterse elenirsin
choice-classic = classic: klasik, sana pul gelirse oyuna dönersin
choice-wild = wild: jokerli, klasik ve W pul alır
choice-three = three: her pula bir zar, en çok üç
choice-all-dice = all: her pula bir zar
choice-easy = easy: kolay, 6x5, birkaç dönüş
choice-medium = medium: orta, 7x7, ilk akla gelen rota işe yaramaz
choice-hard = hard: zor, 9x8, iki tavşanlı
choice-expert = expert: uzman, 9x8, iki tavşan ve bütün incelikler
choice-lcr = lcr: zar oyunu
choice-lapin = lapin: bahçe bulmacası
choice-daily = daily: günün bahçesi
choice-today = today: bugün
choice-week = week: pazartesiden beri
choice-all-time = all: tüm zamanlar
choice-last-week = last week: geçen hafta, pazartesiden pazara
choice-language-auto = auto: oyunu başlatanın dili
