# Italian. Model-written: docs/development.md says how to correct it.

## Both games

ranked = classificata
unranked = non classificata
language-name = Italiano
decimal-mark = {","}
percent = { $number }%
points = { $points ->
        [one] 1 punto
       *[other] { $points } punti
    }
ordinal = { $number }º
list-comma = {", "}
clause-comma = {", "}
sentence-gap = {" "}
date = { $day }/{ $month }/{ $year }
list-and = { $others } e { $last }
list-more = altri { $more }
board-moved = Questo tabellone è stato spostato più in basso.
closed-stopped = La partita è stata interrotta.
closed-deserted = Se ne sono andati tutti.
closed-replaced = La partita era ferma ed è stata sostituita.
closed-idle = La partita è stata chiusa dopo un giorno senza mosse.
closed-time-up = Tempo scaduto.
sorry-not-saved = Spiacente, al momento il bot non raggiunge le partite salvate, quindi non è cambiato nulla. Riprova tra poco.
sorry-unsure = Spiacente, il bot ha perso il contatto con le partite salvate e non sa se la mossa è valsa. Tra poco te lo dirà `/lcr show` o `/lapin show`.
sorry-damaged = Spiacente, le partite salvate di questo canale sono danneggiate. Prova un altro canale e avvisa chi gestisce il bot.
sorry-upgrading = Spiacente, il bot è in aggiornamento, quindi non è cambiato nulla. Riprova tra qualche minuto.
sorry-broken = Spiacente, il bot ha avuto un problema. Riprova; `/lcr show` o `/lapin show` riporta il tuo tabellone.
board-not-posted = La tua mossa vale, ma Discord non ha mostrato il tabellone. `/lcr show` o `/lapin show` lo ripubblica.
board-below = Fatto.
sorry-slow = Spiacente, l'apertura ha richiesto troppo tempo. Premi di nuovo.

## Buttons and menus.

button-join = Partecipa
button-leave = Esci
button-add-cpu = Aggiungi CPU
button-remove-cpu = Togli CPU
button-start = Inizia
button-start-with-cpus = Inizia con le CPU
button-cancel = Annulla
button-roll = Tira
button-continue = Continua
button-skip = Salta le CPU
button-odds = Probabilità
button-predict = Pronostico
button-rematch = Rivincita
button-fire = Spruzza
button-fire-anyway = Spruzza lo stesso
button-undo = Indietro
button-type = Scrivi
button-hint = Indizio
button-quit = Arrenditi
button-new-garden = Nuovo giardino
button-best-route = Percorso migliore
button-obvious-route = Percorso ovvio
button-my-route = Il mio percorso
button-share = Condividi
button-confirm = Conferma
button-keep-playing = Continua a giocare
button-play = Gioca
button-play-today = Giardino di oggi
button-yesterday = Ieri
button-remind = Avvisami
button-end = Termina
button-next = Avanti
button-easy-garden = Giardino facile
button-try-again = Riprova
button-new-race = Un'altra gara
button-next-round = Prossima manche
button-new-public-garden = Nuovo giardino, in pubblico
button-learn = Impara
button-race = Gara
button-dice = Dadi
button-post-here = Pubblica qui ogni giorno
button-warm-up = Riscaldamento
button-start-the-clock = Avvia il tempo
button-play-unranked = Gioca fuori classifica
menu-take = Prendi un gettone da…
menu-seat = { $seat }: { $name } ({ $chips ->
        [one] 1 gettone
       *[other] { $chips } gettoni
    })
menu-rules = Regole: { $rules }
menu-knockout = eliminazione: senza gettoni sei fuori
menu-classic = classica: rientri se ti passano un gettone
menu-wild = jolly: come la classica, e una W prende gettoni
menu-predict = Pronostica chi vince…
menu-steer = Giralo { $arrows } in…
menu-archive = Apri un giorno…
route-title = Scrivi gli specchi
route-label = Riga, colonna, poi / o \ (oppure f o b)

## LCR

lcr-lobby-title = **LCR** · { $rules } · in attesa, { $seats } posti su 25
rules-knockout = eliminazione
rules-classic = classica
rules-wild = jolly
lcr-last-winner = Rivincita! { $name } ha vinto l'ultima partita.
lcr-rules-knockout = Eliminazione: { $chips ->
        [one] 1 gettone
       *[other] { $chips } gettoni
    } a testa. Se li perdi tutti sei fuori; chi resta per ultimo prende il piatto.
lcr-rules-classic = Classica: { $chips ->
        [one] 1 gettone
       *[other] { $chips } gettoni
    } a testa. Senza, aspetti che te ne passino uno; l'ultimo con dei gettoni prende il piatto.
lcr-rules-wild = Jolly: { $chips ->
        [one] 1 gettone
       *[other] { $chips } gettoni
    } a testa. Come la classica, ma una W prende un gettone a un avversario, e tre prendono il piatto.
lcr-dice-all = un dado per ogni gettone
lcr-faces = facce `{ $faces }`
lcr-cheat = { $name } bara con un dado truccato
lcr-seeded = con seme ({ $seed })
lcr-timer = { $seconds } s a turno
lcr-try-classic = Che tavolata! Con le regole classiche nessuno esce dopo un solo tiro.
lcr-lobby-alone = Premi **Partecipa** per giocare. { $host } può anche iniziare subito, contro tre CPU.
lcr-lobby-ready = Premi **Partecipa** per giocare. { $host } preme **Inizia** quando ci siete tutti.
lcr-closed = **LCR** · { $why } `/lcr start` apre un nuovo tavolo.

lcr-title = **LCR** · { $rules } · tiro { $throws }
# These five stand inside a board: six characters at most, or four before a number.
lcr-out = fuori
lcr-pot = pot { $chips }
lcr-tag-host = host
lcr-tag-away = via
lcr-tag-left = CPU
lcr-how = ⬅️ passa un gettone a sinistra, ➡️ a destra, 💰 al piatto. Con ⚪ lo tieni.
lcr-untold = { $throws ->
        [one] dopo 1 tiro precedente:
       *[other] dopo { $throws } tiri precedenti:
    }
lcr-rolled = { $name } ha tirato { $dice }: { $moves }.
lcr-rolled-out = { $name } ha tirato { $dice }: { $moves }. { $name } è fuori.
lcr-rolled-for = Una CPU ha tirato { $dice } per { $name }: { $moves }.
lcr-rolled-for-out = Una CPU ha tirato { $dice } per { $name }: { $moves }. { $name } è fuori.
lcr-to-left = { $chips ->
        [one] un gettone
       *[other] { $chips } gettoni
    } verso sinistra a { $name }
lcr-to-right = { $chips ->
        [one] un gettone
       *[other] { $chips } gettoni
    } verso destra a { $name }
lcr-to-pot = { $chips ->
        [one] un gettone
       *[other] { $chips } gettoni
    } al piatto
lcr-taken = { $chips ->
        [one] un gettone preso
       *[other] { $chips } gettoni presi
    } a { $name }
lcr-pot-taken = { $chips ->
        [0] tre jolly, ma il piatto è vuoto
        [one] tre jolly prendono l'unico gettone del piatto
       *[other] tre jolly prendono i { $chips } gettoni del piatto
    }
lcr-kept = niente da passare
lcr-wild-pending = un jolly da usare
lcr-to-roll = Tocca a { $name }{ $timer }.
lcr-to-pick = { $name } sceglie a chi prendere un gettone{ $timer }.
lcr-to-continue = Ora tocca a { $name }: premi **Continua**{ $timer }.
lcr-automatic = (in automatico { $when })
lcr-paused = In pausa: sono tutti assenti. Premi **Continua** per riprendere il tuo posto.
lcr-waiting = { $others ->
        [0] { $name } aspetta la rivincita.
        [one] { $name } e un'altra persona aspettano la rivincita.
       *[other] { $name } e altri { $others } aspettano la rivincita.
    }
lcr-winner = ### 🏆 { $name } vince { $chips ->
        [one] 1 gettone
       *[other] { $chips } gettoni
    }
lcr-place = { $place }º { $name }
lcr-called = 🔮 Pronostico azzeccato: { $names }.
lcr-called-at = { $name } al { $chance }
lcr-tally = Vittorie finora: { $tally }
lcr-lowest = la probabilità di chi ha vinto era scesa fino al { $lowest }
lcr-reminder = { $name }, tocca a te, ed è già passata metà del tempo.
lcr-reminder-late = { $name }, il tempo è scaduto e il bot ha tirato per te. Se salti anche il prossimo turno risulterai assente.
lcr-rematch-call = { $names }: c'è un posto che vi aspetta.
lcr-predict = Chi vincerà? Hai un solo pronostico, e nessuno lo vede a meno che sia giusto.
lcr-predicted = Il tuo pronostico è { $name }. Se indovini, lo dirà l'ultimo tabellone.

odds-title = **LCR** · ogni posto, i suoi (gettoni) e la probabilità di vincere da qui
odds-title-lobby = **LCR** · la probabilità di vincere di ogni posto (i posti si mescolano all'inizio)
odds-exact = Valori esatti. Mancano in media { $throws } tiri.
odds-estimate = Stima per simulazione, entro ±{ $margin } punti. Mancano circa { $throws } tiri.

## Lapin Vorace

grade-easy = facile
grade-medium = medio
grade-hard = difficile
grade-expert = esperto
garden-title = **Lapin Vorace** · { $about }
garden-together = aperto a tutti
garden-goal = Bagna il coniglio `[R]` ed esci in basso a destra. Ogni statua costa il suo numero. Se il getto si incrocia, perdi.
garden-two-rabbits = Ci sono due conigli, e il getto deve bagnarli entrambi.
garden-learn = È la prima volta? Prova `/lapin learn`.
garden-target = Costo delle statue: **minimo { $best }**
garden-target-so-far = Costo delle statue: finora { $damage }, **minimo { $best }**
garden-target-found = Costo delle statue: **{ $best }** nel miglior percorso trovato
garden-crossing = ⚠️ La linea si incrocia in `+`.
garden-strays = ⚠️ Il getto manca l'uscita, e non restano specchi.
garden-dry = Il getto arriva all'uscita, ma il coniglio resta asciutto.
garden-will-cross = Il getto si incrocerà in `+`, e perderai subito.
garden-will-stray = Il getto uscirà alla riga { $row }, colonna { $column }, e non in basso a destra.
garden-will-miss = Il getto non bagnerà il coniglio.
garden-will-cost = Il getto colpirà statue che costano { $damage }, e ti darà { $worth }.
garden-after-a-miss = Dopo un errore, puoi ottenere al massimo { $worth }.
garden-worth-score = un punteggio di { $score }
garden-confirm-fire = **Spruzzare lo stesso?**
garden-confirm-quit = **Rinunci a questo giardino?**
hint-from-the-right = 💡 Il getto raggiunge il coniglio da destra.
hint-from-below = 💡 Il getto raggiunge il coniglio dal basso.
hint-first-rabbit = 💡 Bagna prima il coniglio alla riga { $row }, colonna { $column }.
hint-both-faces = 💡 Uno specchio si usa su entrambe le facce.
hint-toll = 💡 Il getto colpisce { $count ->
        [one] la statua
       *[other] le statue
    } { $values }.
hint-tangle = 💡 Una via invitante incrocia la propria acqua. Cercane un'altra.
hint-one-short = 💡 Il percorso ovvio richiede uno specchio di troppo. Prova a girare a sinistra o in alto.
hint-undo = 👉 Premi **Indietro**: uno specchio è fuori dal percorso migliore.
hint-steer = 👉 Ora **{ $label }**, alla riga { $row }, colonna { $column }.
hint-type = 👉 Premi **Scrivi** e aggiungi `{ $typed }`.
hint-fire = 👉 Il percorso è questo. Premi **Spruzza**.
trick-used-twice = Il trucco era usare entrambe le facce dello specchio alla riga { $row }, colonna { $column }.
trick-far-first = Il trucco era bagnare prima il coniglio più lontano.
trick-far-first-and-twice = Il trucco era bagnare prima il coniglio più lontano, e usare entrambe le facce dello specchio alla riga { $row }, colonna { $column }.
trick-toll = Il trucco era attraversare { $count ->
        [one] la statua
       *[other] le statue
    } { $values }.
trick-turns-back = Il trucco era allontanarsi dall'uscita alla riga { $row }, colonna { $column }.
obvious-one-more = Il percorso ovvio richiede uno specchio in più di quelli che avevi, in `!`.
obvious-crosses = Il percorso ovvio si incrocia in `+`.
garden-mirrors = { $left ->
        [one] resta 1 specchio
       *[other] restano { $left } specchi
    }
garden-attempt = tentativo { $attempt }, al massimo { $worth }
garden-hits = { $damage ->
        [0] non colpisce statue
       *[other] colpisce statue per un totale di { $damage }
    }
garden-last-move = ultima mossa di { $name }
garden-credits = Specchi di { $names }.
garden-code = Giardino `{ $code }`
garden-won = ### 💦 Il coniglio scappa, in { $time }
garden-won-both = ### 💦 I due conigli scappano, in { $time }
garden-score = Il tuo punteggio è { $score }
garden-perfect = ### 🥕 Perfetto, in { $time }
garden-won-at = Vinto al tentativo { $attempt }.
garden-compare = Un percorso perfetto { $hits }, con { $mirrors ->
        [one] 1 specchio
       *[other] { $mirrors } specchi
    } contro i tuoi { $yours }.
garden-compare-found = Il miglior percorso trovato { $hits }, con { $mirrors ->
        [one] 1 specchio
       *[other] { $mirrors } specchi
    } contro i tuoi { $yours }.
garden-spares = Risparmia { $count ->
        [one] la statua
       *[other] le statue
    } { $values }.
garden-crossed = Il getto si è incrociato alla riga { $row }, colonna { $column }.
garden-lost = Partita persa: il tuo **punteggio è { $score }**.
garden-lost-run = La partita è persa.
garden-wrong-exit = Il getto è uscito alla riga { $row }, colonna { $column }, e non in basso a destra.
garden-missed-rabbit = Il getto ha trovato l'uscita, ma il coniglio è rimasto asciutto.
garden-dry-rabbit = Il getto manca il coniglio alla riga { $row }, colonna { $column }.
garden-try-again = `~` è la sua scia. **Indietro** rimette i tuoi specchi.
garden-quit = Il giardiniere si è arreso, e il coniglio resta.
garden-answer = Il percorso migliore è disegnato qui sopra.
garden-answer-found = Il miglior percorso trovato è disegnato qui sopra.
steer-right = Il getto va a destra lungo la riga { $line }.
steer-left = Il getto va a sinistra lungo la riga { $line }.
steer-down = Il getto scende lungo la colonna { $line }.
steer-up = Il getto sale lungo la colonna { $line }.
describe-size = Il giardino ha { $rows } righe e { $columns } colonne. Il getto entra alla riga 1, colonna 1, verso destra. Deve bagnare il coniglio e uscire dalla riga { $rows }, colonna { $columns }.
describe-row = Riga { $row }: { $pieces }.
describe-rabbit = il coniglio in colonna { $column }
describe-statue = statua { $value } in colonna { $column }
describe-mirrors = I tuoi specchi: { $mirrors }.
describe-shot = Il tuo ultimo getto aveva questi specchi: { $mirrors }.
describe-answer = Il percorso migliore ha questi specchi: { $mirrors }.
describe-slash = barra alla riga { $row }, colonna { $column }
describe-backslash = barra inversa alla riga { $row }, colonna { $column }
describe-letter = Lettera { $letter }: riga { $row }, colonna { $column }.
lesson-title = **Lapin Vorace** · lezione { $number } di { $lessons }
lesson-turning = Gira il getto su una lettera, perché bagni il coniglio `[R]` ed esca in basso a destra, poi **Spruzza**.
lesson-statues = Una statua costa quanto il suo numero: se devi colpirne una, scegli la meno cara.
lesson-going-back = Il getto può andare anche a sinistra e in su: aggira le statue e torna indietro.
lesson-crossing = Un getto che incrocia la propria acqua perde subito: raggiungi questo coniglio dal basso.
lesson-both-faces = Uno specchio riflette su entrambe le facce: fai un giro passando per il coniglio e rimbalza sul retro del tuo secondo specchio.
lesson-two-rabbits = Con due conigli il getto deve bagnarli entrambi, in qualsiasi ordine, quindi prova prima quello lontano.
lesson-too-costly = Così bagni il coniglio, ma le statue tra parentesi costano { $damage }, e il percorso migliore costa { $target }.
lesson-passed = 🥕 Questo è il percorso perfetto.
lesson-finished = 🥕 Ora sai tutto. Scaldati con un giardino facile, qui nel canale. Quello di oggi è a tempo, e si gioca una volta sola.

daily-title = **Lapin Vorace** · giardino del { $day } · { $grade }
daily-first = Hai una sola partita nel giardino di oggi, ed è a tempo. È la prima volta? Fai un riscaldamento: bastano due minuti.
daily-over = Il giardino del { $day } è finito, e oggi ce n'è uno nuovo.
daily-clock = una partita al giorno, e il tempo scorre
daily-next = prossimo giardino { $when }
daily-place = { $place } su { $players } qui oggi
daily-place-then = { $place } su { $players } qui quel giorno
daily-fastest = il tuo record al livello { $grade }
daily-streak = 🔥 { $days ->
        [one] 1 giorno
       *[other] { $days } giorni
    }
daily-milestone = 🎉 La tua serie è arrivata a { $days } giorni.
rest-day-earned = 🛌 Cinque vittorie di fila valgono un giorno di riposo: la tua serie reggerà a un giorno senza vittoria.
rest-day-spent = 🛌 Hai usato il giorno di riposo, e la tua serie continua.
daily-overnight = iniziata prima di mezzanotte: si chiude { $when }
daily-confirm-quit = **Rinunci al giardino di oggi?** Non c'è una seconda partita, e il giorno conta come perso.
share-result = { $points } in { $time }{ $undos ->
        [0] {""}
        [one] , con 1 mossa annullata
       *[other] , con { $undos } mosse annullate
    }
share-to-copy = Non puoi scrivere in questo canale, quindi ecco il tuo risultato da copiare:
share-day = giardino del { $day }
share-attempts = { $attempts } tentativi
post-title = ### 🐇 Giardino del giorno · { $day } · { $grade }
post-intro = Devia un getto d'acqua con gli specchi. Una partita a testa, in circa due minuti.
post-crowd = partite: { $players } · perfette: { $perfect }
post-usual-time = di solito { $time }
post-champion = 👑 **{ $name }** ha vinto la settimana scorsa, con { $points }.
post-champion-by-time = 👑 **{ $name }** ha vinto la settimana scorsa, con { $points }, in { $margin } meno di { $second }.
post-second = { $name } ne ha fatti { $points }.
post-second-and-third = { $name } ne ha fatti { $points }, e { $third } { $theirs }.
post-yesterday = Ieri: { $podium }
post-streak = 🔥 serie del server: { $days ->
        [one] 1 giorno
       *[other] { $days } giorni
    }
reminder-on = 🔔 Avviso attivo. Il post di ogni giorno ti menzionerà qui, a meno che tu abbia già giocato. Si disattiva dopo tre menzioni senza giocare, o se premi di nuovo.
reminder-off = 🔕 Avviso disattivato. Premi di nuovo per riattivarlo.
archive-title = **Lapin Vorace** · i tuoi giardini del giorno
archive-lost = perso
archive-unfinished = non finito
archive-legend = Un giorno passato si può ancora giocare, fuori classifica (`*`).
archive-finders = { $players ->
        [0] Qui non l'ha giocato nessuno.
       *[other] Qui l'hanno trovato { $found } su { $players }.
    }
scoreboard-lost = persa (il coniglio è rimasto)
race-title = **Lapin Vorace** · gara · { $grade }
race-open = Premi **Gioca** per avere il tuo tabellone dello stesso giardino. Contano i punti, poi il tempo. Si chiude { $when }.
race-last-call = ⏳ Hanno finito tutti. Si chiude { $when }, a meno che qualcun altro prema **Gioca**.
race-closes = la gara si chiude { $when }
race-confirm-end = { $playing ->
        [0] **Terminare la gara adesso?** Non sta giocando nessuno.
       *[other] **Terminare la gara?** Nessun altro potrà entrare, e chi sta ancora giocando avrà un ultimo minuto.
    }
race-ending = ⏳ La gara non accetta più nessuno, e finisce { $when }.
race-ended = La gara è finita.
race-winner = ### 🏁 Vince { $name }
race-winner-forgotten = ### 🏁 Chi ha vinto ha poi chiesto di essere dimenticato
race-no-winner = Tempo scaduto, e il coniglio è ancora lì.
scoreboard-finished = Hanno finito in { $players }.
race-playing = In gioco: { $names }
race-unfinished = Fuori tempo: { $names }
race-awaited = Si aspetta { $names }
match-title = **Lapin Vorace** · manche { $round } di { $rounds } · { $grade }
match-next = Chi ha gareggiato può avviare la prossima manche. Altrimenti il torneo finisce { $when }.
match-winner = ### 🏁 { $name } vince il torneo
match-tie = A pari punti decide il tempo.
match-confirm-end = **Terminare il torneo?** Non ci saranno altre manche, e chi sta ancora giocando avrà un ultimo minuto.
duel-title = **Lapin Vorace** · duello · { $grade }
duel-open = { $challenger } sfida { $opponent }. Si chiude { $when }.
duel-closes = il duello si chiude { $when }
duel-played = { $name } ha giocato.
duel-called-off = Il duello è stato annullato.
duel-unplayed = Nessuno vince il duello, perché una delle due parti non ha giocato.
duel-confirm-end = **Annullare il duello?** Non conterà per nessuno.

## Records

stats-title = I risultati di **{ $name }** qui
stats-lcr = **LCR**: { $games ->
        [one] 1 partita
       *[other] { $games } partite
    }, vinte: { $won } (in classifica: { $ranked }); il caso ne darebbe { $chance }
stats-lapin = **Giardini**: giocati { $games }, vinti { $won }, perfetti { $perfect }
stats-daily = **Giardini del giorno**: giocati { $games }, vinti { $won }, perfetti { $perfect }
stats-races = **Gare**: giocate { $games }, vinte { $won }
stats-streak = **Serie**: { $current } ora, record { $best }
stats-times = Un giardino del giorno perfetto: record { $best }, di solito { $usual }
stats-rest-day = 🛌 un giorno di riposo da parte
stats-nothing = Ancora nessuna partita finita qui. `/lapin daily` o `/lcr start` ne avvia una.
period-today = oggi
period-week = questa settimana
period-last-week = settimana scorsa
period-all = di sempre
leaders-lcr = **Classifica di LCR** · { $period }
leaders-lcr-legend = Vittorie valide: almeno due persone, almeno 3 gettoni e dadi onesti.
leaders-lcr-empty = Ancora nessuna vittoria valida. Trovatevi in due e usate `/lcr start`.
leaders-wins = { $wins } vitt.
leaders-points = { $points } pt
leaders-lapin = **Classifica di Lapin Vorace** · { $period }
leaders-lapin-legend = Punti per i giardini perfetti: facile 1, medio 2, difficile 3, esperto 4.
leaders-lapin-empty = Ancora nessun giardino perfetto. `/lapin new` ne crea uno.
leaders-daily = **Classifica del giardino del giorno** · { $period }
leaders-daily-legend = Ogni giorno vale fino a 100 punti. Poi conta il tempo.
leaders-daily-empty = Nessuno ha ancora finito un giardino del giorno. Prova `/lapin daily`.
forget-question = Questo cancella i tuoi risultati, serie, giardini e avvisi in ogni server, e cede i tuoi posti a LCR alle CPU. Non si può annullare. Se hai giocato il giardino di oggi o una gara aperta, il bot conserva solo questo fatto, finché non è finita.
forget-done = Fatto. Il bot non conserva più nulla di te, tranne se hai giocato il giardino di oggi o una gara aperta, finché non è finita.
admin-settings =
    {""}**Post del giorno**: { $daily }
    {""}**Lingua dei tabelloni**: { $language }
    {""}**Regole di LCR**: { $rules }
admin-daily-off = disattivato. `/admin setup daily: True` lo attiva in questo canale.
admin-daily-on = in { $channel } alle { $hour }:00 ({ $zone }).
admin-next = Il prossimo esce { $when }.
admin-next-try = Poi `/admin setup daily: True` riprova, come farà il bot da solo { $when }.
admin-resting = È in pausa finché qualcuno qui non gioca un giardino del giorno.
admin-last-posted = Quello del { $day } è uscito.
admin-last-pending = Discord non ha confermato quello del { $day }.
admin-last-missing = ⚠️ Quello del { $day } non c'è. { $cure }
cure-permission = Dai al bot **{ $permission }** nelle impostazioni di quel canale.
cure-not-in-server = Questo server ha solo i suoi comandi. Invita il bot stesso, con il link di chi lo gestisce.
cure-not-in-thread = Non è in questo thread privato: menzionalo qui per aggiungerlo.
cure-locked = Il thread è bloccato: sbloccalo, o scegli un altro canale.
cure-blocked = L'ha bloccato AutoMod. Chi modera può vedere con quale regola, nelle impostazioni AutoMod del server.
cure-deleted = È stato eliminato. `/admin setup daily: True` ripubblica quello di oggi.
cure-other = Discord non l'ha permesso. Riprova, o chiedi a chi gestisce il bot di leggerne il log.
permission-view = Visualizzare il canale
permission-send = Inviare messaggi
permission-send-in-threads = Inviare messaggi nei thread
admin-at-once = subito
admin-any-language = quella di chi avvia la partita
admin-unrank-question = Questo cancella tutti i risultati di **{ $name }** in questo server. Non si può annullare.
admin-unrank-done = Fatto. I suoi risultati qui sono stati cancellati.

## Help. {""} lets a line begin with an asterisk.

help-lcr =
    {""}**LCR**: resta l'ultimo con dei gettoni, e il piatto è tuo.
    Tira un dado per ogni gettone, al massimo tre. L ⬅️ passa un gettone a sinistra, R ➡️ a destra, C 💰 al piatto. Con un punto ⚪ lo tieni.
    { $picture }
    {""}**eliminazione**: senza gettoni sei fuori. **classica**: rientri se te ne passano uno. **jolly**: una W 🃏 prende un gettone a un avversario, e tre prendono il piatto.
    Se il tempo scade, tira il bot per te. Sei fuori, o guardi soltanto? Fai un **Pronostico**.

    { $start } apre un tavolo, e { $join } prende un posto. Gioca con i pulsanti o con { $roll }. { $show } riporta giù il tabellone, e { $stop } chiude la partita.
help-lcr-picture =
    Ben tira L C .
    Ada ooo   ->  oooo
    Ben ooo   ->  o
    pot       ->  o
help-lapin =
    {""}**Lapin Vorace**: il getto entra in alto a sinistra. Giralo con gli specchi perché bagni il coniglio `[R]` ed esca in basso a destra. { $learn } te lo insegna in due minuti.
    { $picture }
    Le lettere indicano dove può andare il prossimo specchio: qui si vince con `a →` e poi **Spruzza**. Puoi anche scrivere `3 2 \` (riga, colonna, specchio) con { $mirror }.
    Una statua costa quanto il suo numero, un errore costa un tentativo. Uno specchio ha due facce. Un getto che si incrocia perde subito.

    { $new } crea un giardino. { $daily } è una partita a punti al giorno, e { $race } mette in gara tutto il canale.
welcome = Guida un getto d'acqua fino a un coniglio: un nuovo rompicapo ogni giorno. Oppure tira i dadi con tutto il canale.
help-more = Scegli un gioco in { $help } per le sue regole. { $stats } e { $leaderboard } mostrano i risultati.
help-describe = Con uno screen reader, { $describe } descrive a parole ogni giardino o lezione.
help-data = Il bot conserva il tuo ID Discord, nome visualizzato, partite e risultati, e non legge i messaggi. { $forget } cancella tutto.

## Refusals

refuse-game-gone = Quella partita non esiste più. Avviane un'altra con `/lcr start` o `/lapin new`.
refuse-game-over = Quella partita è finita. Avviane un'altra con `/lcr start` o `/lapin new`.
refuse-clash = `{ $one }` e `{ $other }` non vanno insieme. Togline uno.
refuse-range = `{ $option }` deve andare da { $least } a { $most }.
refuse-too-fast = Troppe richieste tutte insieme. Riprova { $when }.
refuse-busy = Il bot è molto occupato, quindi non è cambiato nulla. Riprova tra qualche secondo.
refuse-too-many-games = Il bot ospita già tutte le partite che può. Riprova tra qualche minuto.
refuse-servers-only = Le classifiche e i risultati altrui appartengono a un server: chiedili lì. Le tue `/stats` funzionano anche qui.
refuse-may-not-write = Non puoi scrivere in questo canale, quindi il bot non pubblicherà qui per te. Gioca in un altro canale, o in privato con il bot.
refuse-unknown-command = Il bot non conosce quel comando o quel valore. Ricarica Discord e sceglilo di nuovo dall'elenco.
refuse-option = Il bot non riesce a leggere una di quelle opzioni ({ $reason }). Ricarica Discord e scegli di nuovo il comando dall'elenco.
refuse-no-lcr = In questo canale non c'è una partita di LCR. `/lcr start` ne apre una.
refuse-lcr-here = Questo canale ha già una partita di LCR. `/lcr join` ti fa entrare e `/lcr show` la riporta giù; se nessuno muove, potrai sostituirla { $when }.
refuse-not-seated = Non hai un posto a questo tavolo. **Partecipa** te ne dà uno, nella rivincita se la partita è già iniziata.
refuse-already-seated = Hai già un posto a questo tavolo.
refuse-already-waiting = Sei già in lista per la rivincita. `/lcr leave` ti toglie dalla lista.
refuse-table-full = Il tavolo è pieno, con 25 posti. Togli una CPU, o avvia una partita in un altro canale.
refuse-too-few = A LCR servono almeno due giocatori. Aspetta qualcuno, o premi **Aggiungi CPU**.
refuse-no-cpu = Non ci sono CPU da togliere.
refuse-host-only = Per ora può farlo solo chi ha aperto il tavolo. Chiunque sia al tavolo potrà farlo { $when }.
refuse-not-started = La partita non è ancora iniziata. Chi ha aperto il tavolo preme **Inizia**.
refuse-not-your-turn = Non è il tuo turno: tocca a { $name }.
refuse-pick-pending = { $name } deve prima scegliere, sul tabellone, a chi prendere un gettone.
refuse-nothing-to-take = Quel posto non ha gettoni da prendere. Scegline un altro.
refuse-knocked-out = Sei fuori da questa partita, ma tieni il posto per la rivincita. Intanto puoi fare un **Pronostico**, o premere **Continua** al turno di una CPU.
refuse-still-in = Sei ancora in gioco. Il pronostico è per chi guarda e per chi è fuori.
refuse-already-predicted = Hai già fatto il tuo pronostico per questa partita.
refuse-too-many-predictions = Questa partita non accetta altri pronostici. Prova con la prossima.
refuse-not-a-candidate = Quel posto è fuori. Premi di nuovo **Pronostico** e scegline un altro.
refuse-may-not-stop = Solo chi ha aperto il tavolo o un moderatore può interrompere la partita. Se nessuno muove, potrà farlo chiunque { $when }.
refuse-timer = `timer` va da 5 a 600 secondi, oppure 0 per non averlo.
refuse-face = La faccia { $place } di `faces` è { $piece }. Usa L, C, R e punti, come in `LCR...`.
refuse-face-count = Un dado ha da 2 a 20 facce, e `faces` ne dà { $count }. Prova `LCR...`.
refuse-no-center = A `faces` serve una C, o nessun gettone esce mai dal gioco. Prova `LCR...`.
refuse-no-garden = Non hai un giardino in questo canale. `/lapin new` ne crea uno.
refuse-garden-here = Hai già un giardino qui. `/lapin show` lo riporta giù, e `/lapin quit` lo chiude.
refuse-shared-garden-here = Questo canale ha già un giardino aperto a tutti. Unisciti, oppure ometti `together`; se nessuno muove, potrai sostituirlo { $when }.
refuse-not-your-garden = Questo è il giardino di { $name }. `/lapin new` ne crea uno tuo.
refuse-may-not-quit = Solo { $name } o un moderatore può chiudere questo giardino. `/lapin new` ne crea uno tuo.
refuse-outside = Riga { $row }, colonna { $column } è fuori dal giardino. Le righe vanno da 1 a { $rows }, e le colonne da 1 a { $columns }.
refuse-on-rabbit = Alla riga { $row }, colonna { $column } c'è il coniglio. Scegli una casella libera.
refuse-on-statue = Alla riga { $row }, colonna { $column } c'è la statua { $value }. Scegli una casella libera.
refuse-no-mirrors-left = Gli specchi non bastano: questo giardino ne ha { $mirrors }. Prima togline uno.
refuse-too-long = Sono più di 1.000 caratteri. Invia qualcosa di più breve.
refuse-unreadable = Non riesco a leggere { $piece }. Scrivi la riga, la colonna, poi lo specchio: `1 2 \` o `1 2 \, 6 2 /`.
refuse-unclear = Non capisco cosa significhi { $piece }. Scrivi la riga, la colonna, poi lo specchio: `1 2 \` o `1 2 \, 6 2 /`.
refuse-letter = Le lettere servono per i pulsanti. `{ $letter }` è riga { $row }, colonna { $column }, quindi scrivi `{ $row } { $column } \` o `{ $row } { $column } /`.
refuse-letter-unknown = Le lettere servono per i pulsanti. Scrivi la riga, la colonna, poi lo specchio, come in `1 2 \`.
refuse-both-slants = Alla riga { $row }, colonna { $column } hai messo sia `/` sia `\`. Tienine uno, come in `1 2 \`.
refuse-nothing-typed = Indica dove: la riga, la colonna, poi lo specchio, come in `1 2 \`.
refuse-overtaken = Qualcuno ha mosso mentre scrivevi, e la tua disposizione avrebbe cancellato la sua mossa. Guarda il tabellone, poi premi **Scrivi**: il tuo testo c'è ancora.
refuse-no-mirror-at = Alla riga { $row }, colonna { $column } non c'è uno specchio. Indica prima la riga, come in `1 2`.
refuse-no-mirror-placed = Prima di spruzzare metti uno specchio, con una freccia o con `/lapin mirror 1 2 \`.
refuse-nothing-to-undo = Non c'è niente da annullare.
refuse-no-challenge-hints = Il giardino del giorno e le gare non hanno aiuti. Allenati con `/lapin new`.
refuse-code = Non è il codice di un giardino: { $reason }. Un codice è fatto così: `6x5-dbcccebccdbbee`.
code-not-found = servono una dimensione, un trattino e poi delle lettere
code-several = ce n'è più di uno
code-size = righe e colonne vanno da 3 a 16
code-length = dopo il trattino servono { $expected } lettere, e ne ha { $found }
code-outside = { $piece } è fuori dal giardino
code-shared = { $piece } mette due cose nella stessa casella
refuse-unwinnable = Quel giardino non si può vincere: nessun percorso bagna il coniglio e trova l'uscita. Controlla il codice, oppure omettilo per averne uno nuovo.
refuse-unsolved = Nel tempo concesso non è emerso alcun percorso vincente per quel giardino. Prova un altro codice, oppure omettilo per averne uno nuovo.
refuse-not-dealt = Nel tempo concesso non è uscito un giardino degno di quel livello. Chiedilo di nuovo.
refuse-still-playing = Prima finisci questo giardino.
refuse-already-shared = Hai già condiviso qui questa partita. Domani c'è un nuovo giardino.
refuse-challenge-open = Quel giardino è quello di oggi, oppure è in gara. Il suo codice funzionerà dopo la chiusura.
refuse-played-today = Hai già giocato la partita di oggi. Il prossimo giardino arriva { $when }.
refuse-race-here = Questo canale ha già una gara: premi **Gioca** lì. Si chiude { $when }.
refuse-race-full = Questa gara è al completo, con 100 concorrenti. Avviane una in un altro canale con `/lapin race`.
refuse-race-ending = Questa gara non accetta più nessuno. Finisce { $when }, e poi **Un'altra gara** ne avvia una nuova.
refuse-raced-already = Hai già corso in questa gara. Partecipa alla prossima.
refuse-may-not-end = Solo chi ha avviato la gara, o un moderatore, può terminarla.
refuse-not-a-racer = Solo chi ha gareggiato in questo torneo può avviare la prossima manche. Poi potrai premere **Gioca** anche tu.
refuse-not-your-duel = Questo duello è tra altre due persone. Con `/lapin duel` avvii il tuo.
refuse-duel-in-dm = Un duello si pubblica per due persone, quindi avvialo in un server che avete in comune.
refuse-duel-self = Per un duello servono due persone. Scegline un'altra, o prova `/lapin new`.
refuse-duel-bot = Un bot non può giocare un duello. Scegli una persona.
refuse-duel-open = Avete già un duello aperto. Si chiude { $when }.
refuse-too-many-duels = Hai avviato { $most } duelli che sono ancora aperti. Finiscine uno, o premi il suo **Termina**.
refuse-duel-under-way = Entrambe le parti hanno iniziato, quindi il duello si gioca fino in fondo.
refuse-answer-sealed = Le partite in quel giardino valgono ancora. La soluzione si apre { $when }.
refuse-no-daily-that-day = Quel giorno non c'è stato un giardino, perché il bot era spento. `/lapin daily` apre quello di oggi.
refuse-too-many-reminders = Questo server ha già { $most } avvisi, che è il massimo. Attiva invece le notifiche di questo canale.
refuse-cannot-post = Il bot non può pubblicare qui, quindi non è cambiato nulla. { $cure }
refuse-admins-only = Serve il permesso Gestire il server, in un server.

## The terminal

terminal-welcome = Benvenuto nel mio fantastico gioco
terminal-statues = Quante statue devo mettere?
terminal-mirrors = Quanti specchi vuoi?
terminal-good-luck =
    Buona fortuna nel cacciare il coniglio: per questa partita hai { $mirrors } specchi.
    Ed ecco il tuo giardino di oggi:
terminal-menu =
    Che cosa vuoi fare?
    1: aprire l'acqua
    2: aggiungere uno specchio
    3: lasciare il gioco
terminal-row = In quale riga vuoi aggiungere uno specchio?
terminal-column = In quale colonna vuoi aggiungere uno specchio?
terminal-slant = Quale specchio vuoi aggiungere? / o \?
terminal-won = Complimenti, il tuo punteggio è { $score }
terminal-lost = { $mishap } Hai perso, il tuo punteggio è { $score }
terminal-try-again = { $mishap } Riprova: hai di nuovo tutti gli specchi.
terminal-no-mirrors-left = Non hai più specchi. Sostituiscine uno già messo, oppure apri l'acqua.
terminal-not-a-mirror = Rispondi / oppure \.
terminal-range = Rispondi con un numero da { $least } a { $most }.
terminal-goodbye = Arrivederci.
terminal-name = Nome del giocatore { $number } (Invio se non ce ne sono altri):
terminal-cpus = Quante CPU?
terminal-enter = Tocca a { $name }. Premi Invio per continuare.
terminal-take = A quale posto prendi un gettone?
terminal-not-an-opponent = Rispondi con uno dei numeri di posto qui sopra.
terminal-winner = { $name } vince e incassa { $chips ->
        [one] 1 gettone
       *[other] { $chips } gettoni
    }, dopo { $throws ->
        [one] 1 tiro
       *[other] { $throws } tiri
    }.

## Slash commands: 100 characters at most. A choice begins with its English word.

command-lcr = LCR, un gioco di dadi per il canale
command-lcr-start = Apri un tavolo, con te come host
command-lcr-start-cpus = Quante CPU far sedere
command-lcr-start-chips = Gettoni iniziali a testa; con meno di 3 non vale per la classifica
command-lcr-start-rules = Con quali regole giocare
command-lcr-start-dice = Quanti dadi si tirano a turno
command-lcr-start-faces = Il dado di tutti: da 2 a 20 tra L, C, R e punti, come LCR... (non classificata)
command-lcr-start-cheat = Chi apre il tavolo tira un dado truccato, e tutti lo sanno (non classificata)
command-lcr-start-timer = Secondi per turno: da 5 a 600, o 0 per nessun limite
command-lcr-start-seed = Stesso seme e stessi giocatori danno la stessa partita (non classificata)
command-lcr-join = Prendi un posto, riprendi il tuo o mettiti in lista per la rivincita
command-lcr-leave = Lascia il tavolo; a partita in corso subentra una CPU
command-lcr-roll = Tira al tuo turno, continua a quello di una CPU, o inizia la partita
command-lcr-show = Ripubblica il tabellone in fondo al canale
command-lcr-odds = La probabilità di ognuno di vincere da qui
command-lcr-stop = Chiudi la partita senza risultato
command-lapin = Lapin Vorace, un rompicapo con specchi, un getto d'acqua e un coniglio
command-lapin-new = Crea un giardino
command-lapin-new-statues = Quante statue, e quindi quante righe (non classificata)
command-lapin-new-mirrors = Quanti specchi, e quindi quante colonne (non classificata)
command-lapin-new-difficulty = Dimensione e livello predefiniti; facile se non lo indichi
command-lapin-new-garden = Il codice di un giardino, come 6x5-dbcccebccdbbee (non classificata)
command-lapin-new-together = Lascia muovere tutto il canale (non classificata)
command-lapin-mirror = Metti uno o più specchi
command-lapin-mirror-at = Riga, colonna, poi / o \ (oppure f o b). Per esempio: 1 2 \, 6 2 b
command-lapin-remove = Togli uno specchio
command-lapin-remove-at = Riga e colonna. Per esempio: 1 2
command-lapin-fire = Apri l'acqua
command-lapin-undo = Torna indietro di una mossa
command-lapin-hint = Un indizio, poi il prossimo pulsante da premere (non classificata)
command-lapin-show = Ripubblica il tuo giardino in fondo al canale
command-lapin-quit = Arrenditi e guarda il percorso migliore
command-lapin-describe = Il tuo giardino a parole, per gli screen reader
command-lapin-daily = Gioca il giardino di oggi, uguale per tutti
command-lapin-daily-days_ago = Un giorno passato, fino a 30 giorni fa (non classificata)
command-lapin-race = Sfida il canale sullo stesso giardino
command-lapin-race-difficulty = Il livello; medio se non lo indichi
command-lapin-race-minutes = Quanto resta aperta; di norma, finché tutti hanno finito, o 5 minuti
command-lapin-race-rounds = Quanti giardini, fino a 7; più di uno fa un torneo
command-lapin-duel = Sfida una persona in un giardino, da giocare entro un giorno
command-lapin-duel-opponent = Chi sfidare
command-lapin-duel-difficulty = La difficoltà; di norma media
command-lapin-learn = Impara il gioco in sei piccoli giardini
command-lapin-learn-lesson = La lezione da cui partire, da 1 a 6
command-lapin-archive = Come sono andati gli ultimi 25 giorni, con un menu per aprirne uno
command-stats = I risultati di un giocatore in questo server
command-stats-player = Di chi; i tuoi se non lo indichi
command-leaderboard = I migliori giocatori di questo server
command-leaderboard-game = Quale gioco; il giardino del giorno se non lo indichi
command-leaderboard-period = In quale periodo; questa settimana se non lo indichi
command-help = Come si gioca, e che cosa conserva il bot
command-help-game = Quale gioco spiegare
command-forget = Cancella tutto ciò che il bot conserva di te
command-admin = Le impostazioni di questo server
command-admin-setup = Cambia le impostazioni, o guardale se non dai opzioni
command-admin-setup-daily = Pubblica ogni giorno il giardino del giorno in questo canale
command-admin-setup-hour = L'ora di quel post, nel fuso orario del bot; all'inizio le 9
command-admin-setup-language = La lingua dei tabelloni pubblici
command-admin-setup-rules = Le regole di LCR quando /lcr start non le indica
command-admin-unrank = Cancella i risultati di un membro in questo server
command-admin-unrank-player = I risultati di chi
choice-knockout = knockout: eliminazione, senza gettoni sei fuori
choice-classic = classic: classica, rientri se ti passano un gettone
choice-wild = wild: jolly, come la classica, e una W prende gettoni
choice-three = three: uno per gettone, al massimo tre
choice-all-dice = all: uno per ogni gettone
choice-easy = easy: facile, 6 per 5, poche curve
choice-medium = medium: medio, 7 per 7, e il percorso ovvio fallisce
choice-hard = hard: difficile, 9 per 8, con due conigli
choice-expert = expert: esperto, 9 per 8, con due conigli e tutti i trucchi
choice-lcr = lcr: il gioco di dadi
choice-lapin = lapin: il rompicapo del giardino
choice-daily = daily: il giardino del giorno
choice-today = today: oggi
choice-week = week: da lunedì
choice-all-time = all: da sempre
choice-last-week = last week: la settimana scorsa, da lunedì a domenica
choice-language-auto = auto: quella di chi avvia la partita
