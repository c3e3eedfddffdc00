# Indonesian. Model-written: docs/development.md says how to correct it.

## Both games

ranked = berperingkat
unranked = tanpa peringkat
language-name = Bahasa Indonesia
decimal-mark = {","}
percent = { $number }%
points = { $points } poin
ordinal = ke-{ $number }
list-comma = {", "}
clause-comma = {", "}
sentence-gap = {" "}
date = { $day }/{ $month }/{ $year }
list-and = { $others } dan { $last }
list-more = { $more } lainnya
board-moved = Papan ini sudah dipindah ke bawah.
closed-stopped = Permainan dihentikan.
closed-deserted = Semua orang sudah pergi.
closed-replaced = Permainan didiamkan, lalu diganti.
closed-idle = Permainan ditutup setelah sehari tanpa langkah.
closed-time-up = Waktu habis.
sorry-not-saved = Maaf, bot sedang tidak bisa mengakses permainan tersimpan, jadi tidak ada yang berubah. Coba lagi sebentar lagi.
sorry-unsure = Maaf, bot terputus dari permainan tersimpan dan tidak tahu apakah langkah itu dihitung. Sebentar lagi, cek dengan `/lcr show` atau `/lapin show`.
sorry-damaged = Maaf, permainan tersimpan di channel ini rusak. Coba channel lain, dan beri tahu pengelola bot.
sorry-upgrading = Maaf, bot sedang diperbarui, jadi tidak ada yang berubah. Coba lagi beberapa menit lagi.
sorry-broken = Maaf, ada masalah di sisi bot. Coba lagi; `/lcr show` atau `/lapin show` mengembalikan papanmu.
board-not-posted = Langkahmu dihitung, tetapi Discord tidak menampilkan papannya. `/lcr show` atau `/lapin show` mengirimnya lagi.
board-below = Selesai.
sorry-slow = Maaf, membukanya terlalu lama. Tekan lagi.

## Buttons and menus.

button-join = Gabung
button-leave = Keluar
button-add-cpu = Tambah CPU
button-remove-cpu = Hapus CPU
button-start = Mulai
button-start-with-cpus = Mulai dengan CPU
button-cancel = Batal
button-roll = Lempar
button-continue = Lanjut
button-skip = Lewati CPU
button-odds = Peluang
button-predict = Tebak
button-rematch = Main lagi
button-fire = Semprot
button-fire-anyway = Tetap semprot
button-undo = Urungkan
button-type = Ketik
button-hint = Petunjuk
button-quit = Menyerah
button-new-garden = Taman baru
button-best-route = Rute terbaik
button-obvious-route = Rute yang tampak jelas
button-my-route = Ruteku
button-share = Bagikan
button-confirm = Konfirmasi
button-keep-playing = Lanjut bermain
button-play = Main
button-play-today = Taman hari ini
button-yesterday = Kemarin
button-remind = Ingatkan aku
button-end = Akhiri
button-next = Berikutnya
button-easy-garden = Taman mudah
button-try-again = Coba lagi
button-new-race = Balapan lagi
button-next-round = Ronde berikutnya
button-new-public-garden = Taman baru, di channel
button-learn = Belajar
button-race = Balapan
button-dice = Dadu
button-post-here = Kirim taman harian di sini
button-warm-up = Pemanasan
button-start-the-clock = Mulai waktunya
button-play-unranked = Main tanpa peringkat
menu-take = Ambil koin dari…
menu-seat = { $seat }: { $name } ({ $chips } koin)
menu-rules = Aturan: { $rules }
menu-knockout = gugur: tanpa koin kamu tersingkir
menu-classic = klasik: kamu kembali saat diberi koin
menu-wild = joker: klasik, dan W mengambil koin
menu-predict = Tebak pemenangnya…
menu-steer = Belokkan { $arrows } di…
menu-archive = Buka satu hari…
route-title = Ketik cerminnya
route-label = Baris, kolom, lalu / atau \ (atau f atau b)

## LCR

lcr-lobby-title = **LCR** · { $rules } · lobi, { $seats } dari 25 kursi
rules-knockout = gugur
rules-classic = klasik
rules-wild = joker
lcr-last-winner = Main lagi! { $name } memenangi permainan terakhir.
lcr-rules-knockout = Gugur: masing-masing { $chips } koin. Kalau habis, kamu tersingkir; yang bertahan terakhir mendapat pot.
lcr-rules-classic = Klasik: masing-masing { $chips } koin. Kalau habis, kamu menunggu sampai diberi; pemilik koin terakhir mendapat pot.
lcr-rules-wild = Joker: masing-masing { $chips } koin. Seperti klasik, tetapi W mengambil koin lawan, dan tiga W mengambil pot.
lcr-dice-all = satu dadu untuk tiap koin
lcr-faces = sisi `{ $faces }`
lcr-cheat = { $name } curang dengan dadu berpemberat
lcr-seeded = dengan seed ({ $seed })
lcr-timer = { $seconds } dtk per giliran
lcr-try-classic = Mejanya ramai! Dengan aturan klasik, tidak ada yang tersingkir setelah satu lemparan.
lcr-lobby-alone = Tekan **Gabung** untuk bermain. { $host } juga bisa mulai sekarang, melawan tiga CPU.
lcr-lobby-ready = Tekan **Gabung** untuk bermain. { $host } menekan **Mulai** saat semua sudah masuk.
lcr-closed = **LCR** · { $why } `/lcr start` membuka meja baru.

lcr-title = **LCR** · { $rules } · lemparan { $throws }
# These five stand inside a board: six characters at most, or four before a number.
lcr-out = gugur
lcr-pot = pot { $chips }
lcr-tag-host = host
lcr-tag-away = AFK
lcr-tag-left = CPU
lcr-how = ⬅️ memberi koin ke kiri, ➡️ ke kanan, 💰 ke pot. ⚪ menyimpannya.
lcr-untold = setelah { $throws } lemparan sebelumnya:
lcr-rolled = { $name } melempar { $dice }: { $moves }.
lcr-rolled-out = { $name } melempar { $dice }: { $moves }. { $name } tersingkir.
lcr-rolled-for = CPU melempar { $dice } untuk { $name }: { $moves }.
lcr-rolled-for-out = CPU melempar { $dice } untuk { $name }: { $moves }. { $name } tersingkir.
lcr-to-left = { $chips } koin ke kiri untuk { $name }
lcr-to-right = { $chips } koin ke kanan untuk { $name }
lcr-to-pot = { $chips } koin ke pot
lcr-taken = { $chips } koin diambil dari { $name }
lcr-pot-taken = { $chips ->
        [0] tiga joker, tetapi pot kosong
       *[other] tiga joker mengambil { $chips } koin dari pot
    }
lcr-kept = tidak ada yang diberikan
lcr-wild-pending = satu joker untuk dipakai
lcr-to-roll = Giliran { $name }{ $timer }.
lcr-to-pick = { $name } memilih koin siapa yang diambil{ $timer }.
lcr-to-continue = Berikutnya { $name }: tekan **Lanjut**{ $timer }.
lcr-automatic = (otomatis { $when })
lcr-paused = Dijeda: semua sedang pergi. Tekan **Lanjut** untuk kembali ke kursimu.
lcr-waiting = { $others ->
        [0] { $name } menunggu permainan berikutnya.
       *[other] { $name } dan { $others } lainnya menunggu permainan berikutnya.
    }
lcr-winner = ### 🏆 { $name } memenangi { $chips } koin
lcr-place = ke-{ $place }: { $name }
lcr-called = 🔮 Tebakan benar: { $names }.
lcr-called-at = { $name } saat { $chance }
lcr-tally = Kemenangan sejauh ini: { $tally }
lcr-lowest = peluang terendah sang pemenang adalah { $lowest }
lcr-reminder = { $name }, sekarang giliranmu, dan separuh waktumu sudah habis.
lcr-reminder-late = { $name }, waktumu habis, jadi bot melempar untukmu. Kalau giliran berikutnya juga terlewat, kamu ditandai pergi.
lcr-rematch-call = { $names }: kursi sudah disiapkan.
lcr-predict = Siapa yang akan menang? Kamu punya satu tebakan, dan tidak ada yang melihatnya kecuali benar.
lcr-predicted = Kamu menebak { $name }. Kalau benar, papan terakhir akan menyebutkannya.

odds-title = **LCR** · tiap kursi, (koinnya), dan peluang menangnya dari sini
odds-title-lobby = **LCR** · peluang menang tiap kursi (kursi diacak di awal)
odds-exact = Hitungan pasti. Rata-rata masih { $throws } lemparan lagi.
odds-estimate = Perkiraan dari simulasi, dalam ±{ $margin } poin. Kira-kira masih { $throws } lemparan lagi.

## Lapin Vorace

grade-easy = mudah
grade-medium = sedang
grade-hard = sulit
grade-expert = ahli
garden-title = **Lapin Vorace** · { $about }
garden-together = untuk semua
garden-goal = Basahi kelinci `[R]`, lalu keluar di kanan bawah. Biaya patung sesuai angkanya. Kalau air memotong jalurnya, kamu kalah.
garden-two-rabbits = Ada dua kelinci, dan air harus membasahi keduanya.
garden-learn = Baru pertama kali? Coba `/lapin learn`.
garden-target = Biaya patung: **paling sedikit { $best }**
garden-target-so-far = Biaya patung: sejauh ini { $damage }, **paling sedikit { $best }**
garden-target-found = Biaya patung: **{ $best }** pada rute terbaik yang ditemukan
garden-crossing = ⚠️ Garisnya memotong dirinya sendiri di `+`.
garden-strays = ⚠️ Air meleset dari pintu keluar, dan cermin sudah habis.
garden-dry = Air sampai di pintu keluar, tetapi kelincinya tetap kering.
garden-will-cross = Air akan memotong jalurnya di `+`, dan kamu langsung kalah.
garden-will-stray = Air akan keluar di baris { $row }, kolom { $column }, bukan di kanan bawah.
garden-will-miss = Air tidak akan membasahi kelinci.
garden-will-cost = Air akan mengenai patung senilai { $damage }, dan menghasilkan { $worth }.
garden-after-a-miss = Setelah meleset, kamu paling banyak mendapat { $worth }.
garden-worth-score = skor { $score }
garden-confirm-fire = **Tetap semprot?**
garden-confirm-quit = **Menyerah di taman ini?**
hint-from-the-right = 💡 Air mencapai kelinci dari kanan.
hint-from-below = 💡 Air mencapai kelinci dari bawah.
hint-first-rabbit = 💡 Basahi dulu kelinci di baris { $row }, kolom { $column }.
hint-both-faces = 💡 Satu cermin dipakai di kedua sisinya.
hint-toll = 💡 Air mengenai patung { $values }.
hint-tangle = 💡 Jalan yang menggoda memotong airnya sendiri. Cari yang lain.
hint-one-short = 💡 Rute yang tampak jelas butuh satu cermin lebih. Coba belok ke kiri atau ke atas.
hint-undo = 👉 Tekan **Urungkan**: ada cermin di luar rute terbaik.
hint-steer = 👉 Berikutnya **{ $label }**, di baris { $row }, kolom { $column }.
hint-type = 👉 Tekan **Ketik**, lalu tambahkan `{ $typed }`.
hint-fire = 👉 Itu rutenya. Tekan **Semprot**.
trick-used-twice = Triknya adalah memakai kedua sisi cermin di baris { $row }, kolom { $column }.
trick-far-first = Triknya adalah membasahi kelinci yang jauh lebih dulu.
trick-far-first-and-twice = Triknya adalah membasahi kelinci yang jauh lebih dulu, dan memakai kedua sisi cermin di baris { $row }, kolom { $column }.
trick-toll = Triknya adalah menembus patung { $values }.
trick-turns-back = Triknya adalah berbelok menjauhi pintu keluar di baris { $row }, kolom { $column }.
obvious-one-more = Rute yang tampak jelas butuh satu cermin lebih dari yang kamu punya, di `!`.
obvious-crosses = Rute yang tampak jelas memotong dirinya di `+`.
garden-mirrors = sisa { $left } cermin
garden-attempt = percobaan { $attempt }, paling banyak { $worth }
garden-hits = { $damage ->
        [0] tidak mengenai patung
       *[other] mengenai patung senilai { $damage }
    }
garden-last-move = langkah terakhir oleh { $name }
garden-credits = Cermin oleh { $names }.
garden-code = Taman `{ $code }`
garden-won = ### 💦 Kelincinya kabur, dalam { $time }
garden-won-both = ### 💦 Kedua kelinci kabur, dalam { $time }
garden-score = Skormu { $score }
garden-perfect = ### 🥕 Sempurna, dalam { $time }
garden-won-at = Menang pada percobaan ke-{ $attempt }.
garden-compare = Rute sempurna { $hits }, dengan { $mirrors } cermin, sedangkan kamu { $yours }.
garden-compare-found = Rute terbaik yang ditemukan { $hits }, dengan { $mirrors } cermin, sedangkan kamu { $yours }.
garden-spares = Rute itu menghindari patung { $values }.
garden-crossed = Air memotong jalurnya di baris { $row }, kolom { $column }.
garden-lost = Kamu kalah: **skormu { $score }**.
garden-lost-run = Permainan ini kalah.
garden-wrong-exit = Air keluar di baris { $row }, kolom { $column }, bukan di kanan bawah.
garden-missed-rabbit = Air menemukan jalan keluar, tetapi kelincinya tetap kering.
garden-dry-rabbit = Air tidak mengenai kelinci di baris { $row }, kolom { $column }.
garden-try-again = `~` adalah jejaknya. **Urungkan** mengembalikan cerminmu.
garden-quit = Tukang kebun menyerah, dan kelincinya tetap tinggal.
garden-answer = Rute terbaik digambar di atas.
garden-answer-found = Rute terbaik yang ditemukan digambar di atas.
steer-right = Air mengalir ke kanan di baris { $line }.
steer-left = Air mengalir ke kiri di baris { $line }.
steer-down = Air mengalir ke bawah di kolom { $line }.
steer-up = Air mengalir ke atas di kolom { $line }.
describe-size = Taman ini punya { $rows } baris dan { $columns } kolom. Air masuk di baris 1, kolom 1, ke arah kanan. Air harus membasahi kelinci, lalu keluar dari baris { $rows }, kolom { $columns }.
describe-row = Baris { $row }: { $pieces }.
describe-rabbit = kelinci di kolom { $column }
describe-statue = patung { $value } di kolom { $column }
describe-mirrors = Cerminmu: { $mirrors }.
describe-shot = Cermin pada semprotan terakhirmu: { $mirrors }.
describe-answer = Cermin pada rute terbaik: { $mirrors }.
describe-slash = garis miring, baris { $row }, kolom { $column }
describe-backslash = garis miring terbalik, baris { $row }, kolom { $column }
describe-letter = Huruf { $letter }: baris { $row }, kolom { $column }.
lesson-title = **Lapin Vorace** · pelajaran { $number } dari { $lessons }
lesson-turning = Belokkan air di sebuah huruf agar membasahi kelinci `[R]` dan keluar di kanan bawah, lalu **Semprot**.
lesson-statues = Harga patung adalah angkanya, jadi kalau harus kena, pilih yang termurah.
lesson-going-back = Air juga bisa ke kiri dan ke atas, jadi putari patung-patungnya lalu kembali.
lesson-crossing = Air yang memotong jalurnya sendiri langsung kalah, jadi dekati kelinci ini dari bawah.
lesson-both-faces = Cermin memantul di kedua sisi, jadi berputarlah menembus kelinci dan pantulkan di punggung cermin keduamu.
lesson-two-rabbits = Dengan dua kelinci, air harus membasahi keduanya, urutannya bebas, jadi coba dulu yang jauh.
lesson-too-costly = Kelincinya basah, tetapi patung dalam kurung senilai { $damage }, sedangkan rute terbaik hanya { $target }.
lesson-passed = 🥕 Itulah rute sempurnanya.
lesson-finished = 🥕 Itu saja yang perlu kamu tahu. Pemanasan dulu di taman mudah, di channel ini. Taman hari ini dihitung waktunya, dan hanya bisa dimainkan sekali.

daily-title = **Lapin Vorace** · harian { $day } · { $grade }
daily-first = Kamu punya satu kesempatan di taman hari ini, dan waktunya dihitung. Baru pertama kali? Pemanasan dulu: hanya dua menit.
daily-over = Taman { $day } sudah berakhir, dan hari ini ada yang baru.
daily-clock = sekali sehari, dan waktu sudah berjalan
daily-next = taman berikutnya { $when }
daily-place = { $place } dari { $players } di sini hari ini
daily-place-then = { $place } dari { $players } di sini hari itu
daily-fastest = waktu tercepatmu di tingkat { $grade }
daily-streak = 🔥 { $days } hari
daily-milestone = 🎉 Streak-mu mencapai { $days } hari.
rest-day-earned = 🛌 Lima kemenangan beruntun memberi satu hari libur: streak-mu bertahan meski sehari tidak menang.
rest-day-spent = 🛌 Hari liburmu terpakai, dan streak-mu berlanjut.
daily-overnight = dimulai sebelum tengah malam: ditutup { $when }
daily-confirm-quit = **Menyerah di taman hari ini?** Tidak ada kesempatan kedua, dan hari ini dihitung kalah.
share-result = { $points } dalam { $time }{ $undos ->
        [0] {""}
       *[other] , { $undos } kali diurungkan
    }
share-to-copy = Kamu tidak boleh menulis di channel ini, jadi ini hasilmu untuk disalin:
share-day = taman harian { $day }
share-attempts = { $attempts } percobaan
post-title = ### 🐇 Taman harian · { $day } · { $grade }
post-intro = Belokkan semprotan air dengan cermin. Satu kesempatan per orang, sekitar dua menit.
post-crowd = { $players } bermain · { $perfect } sempurna
post-usual-time = biasanya { $time }
post-champion = 👑 **{ $name }** menang minggu lalu, dengan { $points }.
post-champion-by-time = 👑 **{ $name }** menang minggu lalu, dengan { $points }, { $margin } lebih cepat dari { $second }.
post-second = { $name } meraih { $points }.
post-second-and-third = { $name } meraih { $points }, dan { $third } { $theirs }.
post-yesterday = Kemarin: { $podium }
post-streak = 🔥 streak server ini: { $days } hari
reminder-on = 🔔 Pengingat aktif. Kiriman harian di sini akan menyebutmu, kecuali kamu sudah bermain. Pengingat mati setelah tiga kali tanpa bermain, atau kalau kamu menekan lagi.
reminder-off = 🔕 Pengingat mati. Tekan lagi untuk menyalakannya.
archive-title = **Lapin Vorace** · taman harianmu
archive-lost = kalah
archive-unfinished = belum selesai
archive-legend = Hari yang sudah lewat masih bisa dimainkan, tanpa peringkat (`*`).
archive-finders = { $players ->
        [0] Tidak ada yang memainkannya di sini.
       *[other] { $found } dari { $players } di sini menemukannya.
    }
scoreboard-lost = kalah (kelincinya bertahan)
race-title = **Lapin Vorace** · balapan · { $grade }
race-open = Tekan **Main** untuk papanmu sendiri di taman yang sama. Poin terbanyak menang, lalu yang tercepat. Ditutup { $when }.
race-last-call = ⏳ Semua sudah selesai. Ditutup { $when }, kecuali ada lagi yang menekan **Main**.
race-closes = balapan ditutup { $when }
race-confirm-end = { $playing ->
        [0] **Akhiri balapan sekarang?** Tidak ada yang sedang bermain.
       *[other] **Akhiri balapan?** Tidak ada lagi yang bisa bergabung, dan yang masih bermain diberi satu menit terakhir.
    }
race-ending = ⏳ Balapan ditutup untuk peserta baru, dan berakhir { $when }.
race-ended = Balapan sudah selesai.
race-winner = ### 🏁 { $name } menang
race-winner-forgotten = ### 🏁 Pemenangnya sudah meminta datanya dihapus
race-no-winner = Waktu habis, dan kelincinya masih di sana.
scoreboard-finished = { $players } orang sudah selesai.
race-playing = Sedang bermain: { $names }
race-unfinished = Kehabisan waktu: { $names }
race-awaited = Menunggu { $names }
match-title = **Lapin Vorace** · ronde { $round } dari { $rounds } · { $grade }
match-next = Peserta mana pun bisa memulai ronde berikutnya. Kalau tidak, pertandingan berakhir { $when }.
match-winner = ### 🏁 { $name } memenangi pertandingan
match-tie = Jumlah yang sama ditentukan oleh waktu.
match-confirm-end = **Akhiri pertandingan?** Tidak ada ronde lagi, dan yang masih bermain mendapat satu menit terakhir.
duel-title = **Lapin Vorace** · duel · { $grade }
duel-open = { $challenger } menantang { $opponent }. Ditutup { $when }.
duel-closes = duel ditutup { $when }
duel-played = { $name } sudah bermain.
duel-called-off = Duel dibatalkan.
duel-unplayed = Duel ini tanpa pemenang, karena satu pihak tidak bermain.
duel-confirm-end = **Batalkan duel?** Duel ini tidak dihitung untuk siapa pun.

## Records

stats-title = Catatan **{ $name }** di sini
stats-lcr = **LCR**: { $games } permainan, { $won } menang ({ $ranked } berperingkat); menurut peluang { $chance }
stats-lapin = **Taman**: { $games } dimainkan, { $won } menang, { $perfect } sempurna
stats-daily = **Harian**: { $games } dimainkan, { $won } menang, { $perfect } sempurna
stats-races = **Balapan**: { $games } diikuti, { $won } menang
stats-streak = **Streak harian**: sekarang { $current }, terbaik { $best }
stats-times = Harian yang sempurna: tercepat { $best }, biasanya { $usual }
stats-rest-day = 🛌 punya satu hari libur
stats-nothing = Belum ada permainan yang selesai di sini. Mulai dengan `/lapin daily` atau `/lcr start`.
period-today = hari ini
period-week = minggu ini
period-last-week = minggu lalu
period-all = sepanjang masa
leaders-lcr = **Peringkat LCR** · { $period }
leaders-lcr-legend = Kemenangan berperingkat: minimal dua orang, minimal 3 koin, dan dadu yang adil.
leaders-lcr-empty = Belum ada kemenangan berperingkat. Kumpulkan dua orang lalu `/lcr start`.
leaders-wins = { $wins } menang
leaders-points = { $points } poin
leaders-lapin = **Peringkat Lapin Vorace** · { $period }
leaders-lapin-legend = Poin untuk taman sempurna: mudah 1, sedang 2, sulit 3, ahli 4.
leaders-lapin-empty = Belum ada taman sempurna. `/lapin new` membuat satu.
leaders-daily = **Peringkat taman harian** · { $period }
leaders-daily-legend = Tiap hari bernilai hingga 100 poin. Setelah itu waktu yang dihitung.
leaders-daily-empty = Belum ada yang menyelesaikan taman harian. Coba `/lapin daily`.
forget-question = Ini menghapus hasil, streak, taman, dan pengingatmu di semua server, dan menyerahkan kursi LCR-mu ke CPU. Tidak bisa dibatalkan. Kalau kamu sudah memainkan taman hari ini atau balapan yang masih berjalan, bot hanya menyimpan fakta itu sampai selesai.
forget-done = Selesai. Bot tidak lagi menyimpan apa pun tentangmu, kecuali apakah kamu memainkan taman hari ini atau balapan yang masih berjalan, sampai itu selesai.
admin-settings =
    {""}**Kiriman harian**: { $daily }
    {""}**Bahasa papan**: { $language }
    {""}**Aturan LCR**: { $rules }
admin-daily-off = mati. `/admin setup daily: True` menyalakannya di channel ini.
admin-daily-on = di { $channel } pukul { $hour }.00 ({ $zone }).
admin-next = Yang berikutnya dikirim { $when }.
admin-next-try = Lalu `/admin setup daily: True` mencoba lagi, seperti yang akan dilakukan bot sendiri { $when }.
admin-resting = Sedang istirahat sampai ada yang memainkan taman harian di sini.
admin-last-posted = Kiriman { $day } sudah terkirim.
admin-last-pending = Discord belum mengonfirmasi kiriman { $day }.
admin-last-missing = ⚠️ Kiriman { $day } tidak ada. { $cure }
cure-permission = Beri bot izin **{ $permission }** di pengaturan channel itu.
cure-not-in-server = Server ini hanya punya perintahnya. Undang botnya sendiri, dengan tautan dari pengelolanya.
cure-not-in-thread = Bot tidak ada di thread pribadi ini: sebut di sini untuk menambahkannya.
cure-locked = Thread ini terkunci: buka kuncinya, atau pilih channel lain.
cure-blocked = AutoMod memblokirnya. Moderator bisa melihat aturan yang mana di pengaturan AutoMod server.
cure-deleted = Kirimannya dihapus. `/admin setup daily: True` mengembalikan yang hari ini.
cure-other = Discord tidak mengizinkannya. Coba lagi, atau minta pengelola bot membaca lognya.
permission-view = Lihat Channel
permission-send = Kirim Pesan
permission-send-in-threads = Kirim Pesan di Thread
admin-at-once = segera
admin-any-language = bahasa orang yang memulai permainan
admin-unrank-question = Ini menghapus semua hasil **{ $name }** di server ini. Tidak bisa dibatalkan.
admin-unrank-done = Selesai. Hasilnya di sini sudah dihapus.

## Help. {""} lets a line begin with an asterisk.

help-lcr =
    {""}**LCR**: jadilah pemilik koin terakhir, dan pot jadi milikmu.
    Lempar satu dadu untuk tiap koinmu, paling banyak tiga. L ⬅️ memberi koin ke kiri, R ➡️ ke kanan, C 💰 ke pot. Titik ⚪ menyimpannya.
    { $picture }
    {""}**gugur**: tanpa koin kamu tersingkir. **klasik**: kamu kembali saat diberi koin. **joker**: W 🃏 mengambil koin lawan, dan tiga W mengambil pot.
    Kalau waktumu habis, bot melempar untukmu. Tersingkir, atau hanya menonton? **Tebak** pemenangnya.

    { $start } membuka meja, dan { $join } mengambil kursi. Bermainlah dengan tombol atau { $roll }. { $show } mengirim ulang papan, dan { $stop } mengakhiri permainan.
help-lcr-picture =
    Ben melempar L C .
    Ada ooo   ->  oooo
    Ben ooo   ->  o
    pot       ->  o
help-lapin =
    {""}**Lapin Vorace**: air masuk di kiri atas. Belokkan dengan cermin agar membasahi kelinci `[R]` dan keluar di kanan bawah. { $learn } mengajarkannya dalam dua menit.
    { $picture }
    Huruf menandai tempat cermin berikutnya: di sini tombol `a →` lalu **Semprot** akan menang. Kamu juga bisa mengetik `3 2 \` (baris, kolom, cermin) dengan { $mirror }.
    Harga patung adalah angkanya, dan meleset menghabiskan satu percobaan. Cermin punya dua sisi. Air yang memotong jalurnya langsung kalah.

    { $new } membuat taman. { $daily } adalah satu permainan berpoin per hari, dan { $race } mengadu seisi channel.
welcome = Arahkan semprotan air ke kelinci: teka-teki baru setiap hari. Atau lempar dadu bersama seisi channel.
help-more = Pilih permainan di { $help } untuk aturannya. { $stats } dan { $leaderboard } menampilkan hasilnya.
help-describe = Untuk pembaca layar, { $describe } menjelaskan taman atau pelajaran apa pun dengan kata-kata.
help-data = Bot menyimpan ID Discord, nama tampilan, permainan, dan hasilmu, dan tidak membaca pesan. { $forget } menghapus semuanya.

## Refusals

refuse-game-gone = Permainan itu sudah lama hilang. Mulai yang baru dengan `/lcr start` atau `/lapin new`.
refuse-game-over = Permainan itu sudah selesai. Mulai yang baru dengan `/lcr start` atau `/lapin new`.
refuse-clash = `{ $one }` dan `{ $other }` tidak bisa dipakai bersama. Hapus salah satunya.
refuse-range = `{ $option }` harus dari { $least } sampai { $most }.
refuse-too-fast = Terlalu banyak permintaan sekaligus. Coba lagi { $when }.
refuse-busy = Bot sedang sangat sibuk, jadi tidak ada yang berubah. Coba lagi beberapa detik lagi.
refuse-too-many-games = Bot sudah menjalankan sebanyak mungkin permainan. Coba lagi beberapa menit lagi.
refuse-servers-only = Peringkat dan catatan pemain lain milik server, jadi tanyakan di server. `/stats` milikmu tetap bisa di sini.
refuse-may-not-write = Kamu tidak boleh menulis di channel ini, jadi bot tidak akan mengirim apa pun untukmu di sini. Bermainlah di channel lain, atau lewat DM dengan bot.
refuse-unknown-command = Bot tidak mengenal perintah atau nilai itu. Muat ulang Discord, lalu pilih lagi dari daftar.
refuse-option = Bot tidak bisa membaca salah satu opsi ({ $reason }). Muat ulang Discord, lalu pilih lagi perintahnya dari daftar.
refuse-no-lcr = Tidak ada permainan LCR di channel ini. `/lcr start` membukanya.
refuse-lcr-here = Channel ini sudah punya permainan LCR. `/lcr join` untuk bergabung dan `/lcr show` mengirimnya ulang; kalau tidak ada yang melangkah, kamu bisa menggantinya { $when }.
refuse-not-seated = Kamu tidak duduk di meja ini. **Gabung** memberimu kursi, di permainan berikutnya kalau yang ini sudah mulai.
refuse-already-seated = Kamu sudah duduk di meja ini.
refuse-already-waiting = Kamu sudah terdaftar untuk permainan berikutnya. `/lcr leave` mencoretmu dari daftar.
refuse-table-full = Meja penuh dengan 25 kursi. Hapus satu CPU, atau mulai permainan di channel lain.
refuse-too-few = LCR butuh minimal dua pemain. Tunggu seseorang, atau tekan **Tambah CPU**.
refuse-no-cpu = Tidak ada CPU untuk dihapus.
refuse-host-only = Untuk sekarang hanya host yang bisa. Siapa pun di meja bisa { $when }.
refuse-not-started = Permainan belum dimulai. Host menekan **Mulai**.
refuse-not-your-turn = Bukan giliranmu: sekarang giliran { $name }.
refuse-pick-pending = { $name } harus memilih dulu, di papan, koin siapa yang diambil.
refuse-nothing-to-take = Kursi itu tidak punya koin. Pilih yang lain.
refuse-knocked-out = Kamu sudah tersingkir, tetapi kursimu disimpan untuk permainan berikutnya. Sementara itu kamu bisa **Tebak** pemenangnya, atau menekan **Lanjut** pada giliran CPU.
refuse-still-in = Kamu masih bermain. Tebakan hanya untuk penonton dan yang sudah tersingkir.
refuse-already-predicted = Kamu sudah menebak untuk permainan ini.
refuse-too-many-predictions = Permainan ini tidak bisa menampung tebakan lagi. Coba di yang berikutnya.
refuse-not-a-candidate = Kursi itu sudah tersingkir. Tekan **Tebak** lagi, lalu pilih yang lain.
refuse-may-not-stop = Hanya host atau moderator yang bisa menghentikan permainan ini. Kalau tidak ada yang melangkah, siapa pun bisa { $when }.
refuse-timer = `timer` adalah 5 sampai 600 detik, atau 0 untuk tanpa batas.
refuse-face = Sisi ke-{ $place } pada `faces` adalah { $piece }. Pakai L, C, R, dan titik, seperti `LCR...`.
refuse-face-count = Dadu punya 2 sampai 20 sisi, sedangkan `faces` berisi { $count }. Coba `LCR...`.
refuse-no-center = `faces` harus punya C, atau tidak ada koin yang keluar dari permainan. Coba `LCR...`.
refuse-no-garden = Kamu tidak punya taman di channel ini. `/lapin new` membuatnya.
refuse-garden-here = Kamu sudah punya taman di sini. `/lapin show` mengirimnya ulang, dan `/lapin quit` mengakhirinya.
refuse-shared-garden-here = Channel ini sudah punya taman untuk semua. Ikutlah, atau hapus `together`; kalau tidak ada yang melangkah, kamu bisa menggantinya { $when }.
refuse-not-your-garden = Ini taman milik { $name }. `/lapin new` membuat tamanmu sendiri.
refuse-may-not-quit = Hanya { $name } atau moderator yang bisa mengakhiri taman ini. `/lapin new` membuat tamanmu sendiri.
refuse-outside = Baris { $row }, kolom { $column } ada di luar taman. Baris dari 1 sampai { $rows }, dan kolom dari 1 sampai { $columns }.
refuse-on-rabbit = Baris { $row }, kolom { $column } ditempati kelinci. Pilih petak kosong.
refuse-on-statue = Baris { $row }, kolom { $column } ditempati patung { $value }. Pilih petak kosong.
refuse-no-mirrors-left = Cermin tidak cukup: taman ini punya { $mirrors }. Ambil satu dulu.
refuse-too-long = Itu lebih dari 1.000 karakter. Kirim yang lebih pendek.
refuse-unreadable = Tidak bisa membaca { $piece }. Tulis baris, kolom, lalu cerminnya: `1 2 \` atau `1 2 \, 6 2 /`.
refuse-unclear = Tidak jelas apa arti { $piece }. Tulis baris, kolom, lalu cerminnya: `1 2 \` atau `1 2 \, 6 2 /`.
refuse-letter = Huruf hanya untuk tombol. `{ $letter }` adalah baris { $row }, kolom { $column }, jadi ketik `{ $row } { $column } \` atau `{ $row } { $column } /`.
refuse-letter-unknown = Huruf hanya untuk tombol. Ketik baris, kolom, lalu cerminnya, seperti `1 2 \`.
refuse-both-slants = Baris { $row }, kolom { $column } diberi `/` dan `\` sekaligus. Pakai satu saja, seperti `1 2 \`.
refuse-nothing-typed = Sebutkan tempatnya: baris, kolom, lalu cerminnya, seperti `1 2 \`.
refuse-overtaken = Ada yang melangkah saat kamu mengetik, dan susunanmu akan menghapusnya. Lihat papannya, lalu tekan **Ketik**: teksmu masih ada.
refuse-no-mirror-at = Tidak ada cermin di baris { $row }, kolom { $column }. Tulis barisnya dulu, seperti `1 2`.
refuse-no-mirror-placed = Pasang cermin dulu sebelum menyemprot, dengan panah atau `/lapin mirror 1 2 \`.
refuse-nothing-to-undo = Tidak ada yang bisa diurungkan.
refuse-no-challenge-hints = Taman harian dan balapan tidak punya petunjuk. Berlatihlah dengan `/lapin new`.
refuse-code = Itu bukan kode taman: { $reason }. Contoh kode: `6x5-dbcccebccdbbee`.
code-not-found = harus ada ukuran, tanda hubung, lalu huruf
code-several = ada lebih dari satu
code-size = baris dan kolom harus 3 sampai 16
code-length = perlu { $expected } huruf setelah tanda hubung, tetapi ada { $found }
code-outside = { $piece } ada di luar taman
code-shared = { $piece } menaruh dua benda di satu petak
refuse-unwinnable = Taman itu tidak bisa dimenangi: tidak ada rute yang membasahi kelinci dan menemukan jalan keluar. Periksa kodenya, atau kosongkan untuk taman baru.
refuse-unsolved = Tidak ada rute menang yang ditemukan dalam batas waktu. Coba kode lain, atau kosongkan untuk taman baru.
refuse-not-dealt = Tidak ada taman yang layak untuk tingkat itu dalam batas waktu. Minta lagi.
refuse-still-playing = Selesaikan taman ini dulu.
refuse-already-shared = Kamu sudah membagikan hasil ini di sini. Besok ada taman baru.
refuse-challenge-open = Itu taman hari ini, atau sedang dipakai balapan. Kodenya bisa dipakai setelah ditutup.
refuse-played-today = Kamu sudah bermain hari ini. Taman berikutnya datang { $when }.
refuse-race-here = Channel ini sudah punya balapan: tekan **Main** di sana. Ditutup { $when }.
refuse-race-full = Balapan ini penuh, dengan 100 peserta. Mulai satu di channel lain dengan `/lapin race`.
refuse-race-ending = Balapan ini ditutup untuk peserta baru. Berakhir { $when }, lalu **Balapan lagi** memulai yang baru.
refuse-raced-already = Kamu sudah bermain di balapan ini. Ikutlah yang berikutnya.
refuse-may-not-end = Hanya yang memulai balapan, atau moderator, yang bisa mengakhirinya.
refuse-not-a-racer = Hanya peserta pertandingan ini yang bisa memulai ronde berikutnya. Setelah itu kamu juga bisa menekan **Main**.
refuse-not-your-duel = Duel ini milik dua orang lain. `/lapin duel` memulai duelmu sendiri.
refuse-duel-in-dm = Duel dikirim untuk dua orang, jadi mulailah di server tempat kalian berdua berada.
refuse-duel-self = Kamu tidak bisa menantang diri sendiri. Pilih orang lain, atau coba `/lapin new`.
refuse-duel-bot = Bot tidak bisa berduel. Pilih seseorang.
refuse-duel-open = Kalian sudah punya duel yang berjalan. Ditutup { $when }.
refuse-too-many-duels = Kamu sudah memulai { $most } duel yang masih berjalan. Selesaikan satu, atau tekan **Akhiri** di sana.
refuse-duel-under-way = Kedua pihak sudah mulai, jadi duel ini dimainkan sampai selesai.
refuse-answer-sealed = Permainan di taman itu masih dihitung. Jawabannya dibuka { $when }.
refuse-no-daily-that-day = Tidak ada taman pada hari itu, karena bot tidak berjalan. `/lapin daily` membuka yang hari ini.
refuse-too-many-reminders = Server ini sudah punya { $most } pengingat, dan itulah batasnya. Nyalakan saja notifikasi channel ini.
refuse-cannot-post = Bot tidak bisa mengirim di sini, jadi tidak ada yang berubah. { $cure }
refuse-admins-only = Itu butuh izin Kelola Server, di dalam server.

## The terminal

terminal-welcome = Selamat datang di permainanku yang luar biasa
terminal-statues = Berapa patung yang harus kupasang?
terminal-mirrors = Berapa cermin yang kamu mau?
terminal-good-luck =
    Semoga berhasil mengusir kelincinya, kamu punya { $mirrors } cermin untuk permainan ini.
    Dan inilah tamanmu hari ini:
terminal-menu =
    Apa yang mau kamu lakukan?
    1: nyalakan air
    2: tambah cermin
    3: keluar dari permainan
terminal-row = Di baris berapa kamu mau menambah cermin?
terminal-column = Di kolom berapa kamu mau menambah cermin?
terminal-slant = Cermin mana yang mau ditambah? / atau \?
terminal-won = Selamat, skormu { $score }
terminal-lost = { $mishap } Kamu kalah, skormu { $score }
terminal-try-again = { $mishap } Coba lagi, semua cerminmu sudah kembali.
terminal-no-mirrors-left = Cerminmu habis. Ganti salah satu yang terpasang, atau nyalakan air.
terminal-not-a-mirror = Jawab dengan / atau \.
terminal-range = Jawab dengan angka dari { $least } sampai { $most }.
terminal-goodbye = Sampai jumpa.
terminal-name = Nama pemain { $number } (Enter kalau tidak ada lagi):
terminal-cpus = Berapa CPU?
terminal-enter = Giliran { $name }. Tekan Enter untuk lanjut.
terminal-take = Ambil koin dari kursi mana?
terminal-not-an-opponent = Jawab dengan salah satu nomor kursi di atas.
terminal-winner = { $name } menang dan mengumpulkan { $chips } koin, setelah { $throws } lemparan.

## Slash commands: 100 characters at most. A choice begins with its English word.

command-lcr = LCR, permainan dadu untuk seisi channel
command-lcr-start = Buka meja, dengan kamu sebagai host
command-lcr-start-cpus = Berapa CPU yang ikut
command-lcr-start-chips = Koin awal tiap pemain; di bawah 3 tanpa peringkat
command-lcr-start-rules = Aturan yang dipakai
command-lcr-start-dice = Berapa dadu yang dilempar tiap giliran
command-lcr-start-faces = Dadu semua pemain: 2 sampai 20 dari L, C, R, dan titik, seperti LCR... (tanpa peringkat)
command-lcr-start-cheat = Host melempar dadu berpemberat, dan semua diberi tahu (tanpa peringkat)
command-lcr-start-timer = Detik per giliran: 5 sampai 600, atau 0 untuk tanpa batas
command-lcr-start-seed = Seed dan pemain yang sama memberi permainan yang sama (tanpa peringkat)
command-lcr-join = Ambil kursi, kembali ke kursimu, atau antre untuk permainan berikutnya
command-lcr-leave = Tinggalkan meja; di tengah permainan CPU menggantikanmu
command-lcr-roll = Lempar di giliranmu, lanjutkan giliran CPU, atau mulai permainan
command-lcr-show = Kirim lagi papannya di bagian bawah channel
command-lcr-odds = Peluang menang tiap pemain dari sini
command-lcr-stop = Akhiri permainan tanpa hasil
command-lapin = Lapin Vorace, teka-teki cermin, semprotan air, dan kelinci
command-lapin-new = Buat taman
command-lapin-new-statues = Jumlah patung, sekaligus jumlah baris (tanpa peringkat)
command-lapin-new-mirrors = Jumlah cermin, sekaligus jumlah kolom (tanpa peringkat)
command-lapin-new-difficulty = Ukuran dan tingkat siap pakai; bawaannya mudah
command-lapin-new-garden = Kode taman, seperti 6x5-dbcccebccdbbee (tanpa peringkat)
command-lapin-new-together = Izinkan semua orang di channel melangkah (tanpa peringkat)
command-lapin-mirror = Pasang satu cermin atau lebih
command-lapin-mirror-at = Baris, kolom, lalu / atau \ (atau f atau b). Contoh: 1 2 \, 6 2 b
command-lapin-remove = Ambil kembali sebuah cermin
command-lapin-remove-at = Baris dan kolom. Contoh: 1 2
command-lapin-fire = Nyalakan air
command-lapin-undo = Mundur satu langkah
command-lapin-hint = Dapatkan petunjuk, lalu tombol berikutnya yang perlu ditekan (tanpa peringkat)
command-lapin-show = Kirim lagi tamanmu di bagian bawah channel
command-lapin-quit = Menyerah, dan lihat rute terbaik
command-lapin-describe = Tamanmu dalam kata-kata, untuk pembaca layar
command-lapin-daily = Mainkan taman hari ini, sama untuk semua orang
command-lapin-daily-days_ago = Hari yang lalu, sampai 30 hari ke belakang (tanpa peringkat)
command-lapin-race = Balapan dengan seisi channel di satu taman
command-lapin-race-difficulty = Tingkatnya; bawaannya sedang
command-lapin-race-minutes = Berapa lama dibuka; bawaannya sampai semua selesai, atau 5 menit
command-lapin-race-rounds = Berapa taman, paling banyak 7; lebih dari satu menjadi pertandingan
command-lapin-duel = Tantang satu teman di sebuah taman, untuk dimainkan dalam sehari
command-lapin-duel-opponent = Siapa yang ditantang
command-lapin-duel-difficulty = Tingkat kesulitan; bawaannya sedang
command-lapin-learn = Pelajari permainannya di enam taman mungil
command-lapin-learn-lesson = Pelajaran awal, dari 1 sampai 6
command-lapin-archive = Hasilmu di 25 taman harian terakhir, dan menu untuk membuka salah satunya
command-stats = Catatan seorang pemain di server ini
command-stats-player = Catatan siapa; bawaannya milikmu
command-leaderboard = Pemain terbaik server ini
command-leaderboard-game = Permainan apa; bawaannya taman harian
command-leaderboard-period = Periode apa; bawaannya minggu ini
command-help = Cara bermain, dan apa yang disimpan bot
command-help-game = Permainan yang mau dijelaskan
command-forget = Hapus semua yang disimpan bot tentangmu
command-admin = Pengaturan server ini
command-admin-setup = Ubah pengaturan, atau lihat tanpa opsi
command-admin-setup-daily = Kirim taman harian ke channel ini setiap hari
command-admin-setup-hour = Jam kiriman itu, menurut zona waktu bot; awalnya 9
command-admin-setup-language = Bahasa papan publik
command-admin-setup-rules = Aturan LCR kalau /lcr start tidak menyebutkannya
command-admin-unrank = Hapus hasil seorang anggota di server ini
command-admin-unrank-player = Hasil siapa
choice-knockout = knockout: gugur, tanpa koin kamu tersingkir
choice-classic = classic: klasik, kamu kembali saat diberi koin
choice-wild = wild: joker, klasik dan W mengambil koin
choice-three = three: satu per koin, paling banyak tiga
choice-all-dice = all: satu untuk tiap koin
choice-easy = easy: mudah, 6 kali 5, beberapa belokan
choice-medium = medium: sedang, 7 kali 7, rute yang tampak jelas gagal
choice-hard = hard: sulit, 9 kali 8, dengan dua kelinci
choice-expert = expert: ahli, 9 kali 8, dengan dua kelinci dan semua trik
choice-lcr = lcr: permainan dadu
choice-lapin = lapin: teka-teki taman
choice-daily = daily: taman harian
choice-today = today: hari ini
choice-week = week: sejak Senin
choice-all-time = all: sepanjang masa
choice-last-week = last week: minggu lalu, Senin sampai Minggu
choice-language-auto = auto: bahasa orang yang memulai permainan
