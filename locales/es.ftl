# Spanish, for es-ES and es-419. Model-written: docs/development.md says how to correct it.

## Both games

ranked = puntuable
unranked = no puntuable
language-name = Español
# Discord's es-419 gets this file too, and a point is read rightly on both sides of the Atlantic.
decimal-mark = {"."}
percent = { $number } %
points = { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }
ordinal = { $number }.º
list-comma = {", "}
clause-comma = {", "}
sentence-gap = {" "}
date = { $day }/{ $month }/{ $year }
list-and = { $others } y { $last }
list-more = { $more } más
board-moved = Este tablero está ahora más abajo.
closed-stopped = La partida se ha detenido.
closed-deserted = Se han ido todos.
closed-replaced = La partida estaba inactiva y se ha sustituido.
closed-idle = La partida se cerró tras un día sin jugadas.
closed-time-up = Se acabó el tiempo.
sorry-not-saved = Lo siento, el bot no puede acceder ahora a sus partidas, así que nada ha cambiado. Inténtalo en un momento.
sorry-unsure = Lo siento, el bot perdió el contacto con sus partidas y no sabe si esa jugada contó. En un momento, `/lcr show` o `/lapin show` te lo dirá.
sorry-damaged = Lo siento, las partidas guardadas de este canal están dañadas. Prueba en otro canal y avisa a quien aloja el bot.
sorry-upgrading = Lo siento, el bot se está actualizando, así que nada ha cambiado. Inténtalo en unos minutos.
sorry-broken = Lo siento, algo ha fallado en el bot. Inténtalo de nuevo; `/lcr show` o `/lapin show` recupera tu tablero.
board-not-posted = Tu jugada cuenta, pero Discord no mostró el tablero. `/lcr show` o `/lapin show` lo publica de nuevo.
board-below = Hecho.
sorry-slow = Lo siento, tardó demasiado en abrirse. Pulsa otra vez.

## Buttons and menus.

button-join = Unirse
button-leave = Salir
button-add-cpu = Añadir CPU
button-remove-cpu = Quitar CPU
button-start = Empezar
button-start-with-cpus = Empezar con CPU
button-cancel = Cancelar
button-roll = Tirar
button-continue = Continuar
button-skip = Saltar CPU
button-odds = Probabilidades
button-predict = Pronóstico
button-rematch = Revancha
button-fire = Regar
button-fire-anyway = Regar igualmente
button-undo = Deshacer
button-type = Escribir
button-hint = Pista
button-quit = Rendirse
button-new-garden = Nuevo jardín
button-best-route = Mejor ruta
button-obvious-route = Ruta obvia
button-my-route = Mi ruta
button-share = Compartir
button-confirm = Confirmar
button-keep-playing = Seguir jugando
button-play = Jugar
button-play-today = Jardín de hoy
button-yesterday = Ayer
button-remind = Avísame
button-end = Terminar
button-next = Siguiente
button-easy-garden = Jardín fácil
button-try-again = Reintentar
button-new-race = Otra carrera
button-next-round = Siguiente ronda
button-new-public-garden = Nuevo jardín, en público
button-learn = Aprender
button-race = Carrera
button-dice = Dados
button-post-here = Publicar aquí el diario
button-warm-up = Calentar
button-start-the-clock = Iniciar el reloj
button-play-unranked = Jugar sin clasificar
menu-take = Quitar una ficha a…
menu-seat = { $seat }: { $name } ({ $chips ->
        [one] 1 ficha
       *[other] { $chips } fichas
    })
menu-rules = Reglas: { $rules }
menu-knockout = eliminación: sin fichas quedas fuera
menu-classic = clásico: vuelves al recibir una ficha
menu-wild = comodín: clásico, y una W quita fichas
menu-predict = Pronostica quién gana…
menu-steer = Girarlo { $arrows } en…
menu-archive = Abrir un día…
route-title = Escribe los espejos
route-label = Fila, columna y luego / o \ (o f o b)

## LCR

lcr-lobby-title = **LCR** · { $rules } · sala de espera, { $seats } de 25 asientos
rules-knockout = eliminación
rules-classic = clásico
rules-wild = comodín
lcr-last-winner = ¡Revancha! { $name } ganó la última partida.
lcr-rules-knockout = Eliminación: { $chips ->
        [one] 1 ficha
       *[other] { $chips } fichas
    } por persona. Quien las pierde todas queda fuera; el bote es para quien quede.
lcr-rules-classic = Clásico: { $chips ->
        [one] 1 ficha
       *[other] { $chips } fichas
    } por persona. Sin fichas esperas a recibir una; el bote es para quien conserve las últimas.
lcr-rules-wild = Comodín: { $chips ->
        [one] 1 ficha
       *[other] { $chips } fichas
    } por persona. Como el clásico, pero una W quita una ficha a un rival, y tres se llevan el bote.
lcr-dice-all = un dado por ficha
lcr-faces = caras `{ $faces }`
lcr-cheat = { $name } hace trampa con un dado trucado
lcr-seeded = con semilla ({ $seed })
lcr-timer = { $seconds } s por turno
lcr-try-classic = ¡Una mesa grande! Con las reglas clásicas, nadie queda fuera tras una sola tirada.
lcr-lobby-alone = Pulsa **Unirse** para jugar. { $host } también puede empezar ya, contra tres CPU.
lcr-lobby-ready = Pulsa **Unirse** para jugar. { $host } pulsa **Empezar** cuando estén todos.
lcr-closed = **LCR** · { $why } `/lcr start` abre otra mesa.
lcr-title = **LCR** · { $rules } · tirada { $throws }
lcr-out = fuera
lcr-pot = bote { $chips }
lcr-tag-host = anf.
lcr-tag-away = aus.
lcr-tag-left = CPU
lcr-how = ⬅️ pasa una ficha a la izquierda, ➡️ a la derecha, 💰 al bote. ⚪ la conserva.
lcr-untold = { $throws ->
        [one] tras 1 tirada más:
       *[other] tras { $throws } tiradas más:
    }
lcr-rolled = { $name } sacó { $dice }: { $moves }.
lcr-rolled-out = { $name } sacó { $dice }: { $moves }. { $name } queda fuera.
lcr-rolled-for = Una CPU sacó { $dice } por { $name }: { $moves }.
lcr-rolled-for-out = Una CPU sacó { $dice } por { $name }: { $moves }. { $name } queda fuera.
lcr-to-left = { $chips ->
        [one] una ficha
       *[other] { $chips } fichas
    } hacia la izquierda, para { $name }
lcr-to-right = { $chips ->
        [one] una ficha
       *[other] { $chips } fichas
    } hacia la derecha, para { $name }
lcr-to-pot = { $chips ->
        [one] una ficha
       *[other] { $chips } fichas
    } al bote
lcr-taken = le quita { $chips ->
        [one] una ficha
       *[other] { $chips } fichas
    } a { $name }
lcr-pot-taken = { $chips ->
        [0] tres comodines, pero el bote está vacío
        [one] tres comodines se llevan la única ficha del bote
       *[other] tres comodines se llevan las { $chips } fichas del bote
    }
lcr-kept = nada que pasar
lcr-wild-pending = un comodín por usar
lcr-to-roll = Tira { $name }{ $timer }.
lcr-to-pick = { $name } elige a quién quitar una ficha{ $timer }.
lcr-to-continue = Le toca a { $name }: pulsa **Continuar**{ $timer }.
lcr-automatic = (automático { $when })
lcr-paused = En pausa: todos están ausentes. Pulsa **Continuar** para recuperar tu asiento.
lcr-waiting = { $others ->
        [0] { $name } espera la revancha.
        [one] { $name } y 1 más esperan la revancha.
       *[other] { $name } y { $others } más esperan la revancha.
    }
lcr-winner = ### 🏆 { $name } gana { $chips ->
        [one] 1 ficha
       *[other] { $chips } fichas
    }
lcr-place = { $place }.º { $name }
lcr-called = 🔮 Buen pronóstico de { $names }.
lcr-called-at = { $name } con un { $chance }
lcr-tally = Victorias hasta ahora: { $tally }
lcr-lowest = la probabilidad de quien ganó llegó a bajar al { $lowest }
lcr-reminder = { $name }, es tu turno, y ya ha pasado la mitad de tu tiempo.
lcr-reminder-late = { $name }, se te acabó el tiempo y el bot tiró por ti. Si pierdes también el próximo turno, quedarás ausente.
lcr-rematch-call = { $names }: tienes un sitio guardado.
lcr-predict = ¿Quién ganará? Tienes un solo pronóstico, y nadie lo ve salvo que aciertes.
lcr-predicted = Tu pronóstico: { $name }. Si aciertas, el último tablero lo dirá.
odds-title = **LCR** · cada asiento, sus (fichas) y su probabilidad de ganar
odds-title-lobby = **LCR** · la probabilidad de cada asiento (se sortean al empezar)
odds-exact = Cálculo exacto. Quedan de media { $throws } tiradas.
odds-estimate = Estimación por simulación, con ±{ $margin } puntos. Quedan unas { $throws } tiradas.

## Lapin Vorace

grade-easy = fácil
grade-medium = medio
grade-hard = difícil
grade-expert = experto
garden-title = **Lapin Vorace** · { $about }
garden-together = abierto a todos
garden-goal = Moja al conejo `[R]` y sal abajo a la derecha. Cada estatua cuesta su número. Si cruzas tu chorro, pierdes.
garden-two-rabbits = Hay dos conejos, y el chorro debe mojar a ambos.
garden-learn = ¿Primera vez? Prueba `/lapin learn`.
garden-target = Coste de estatuas: **{ $best } como mínimo**
garden-target-so-far = Coste de estatuas: { $damage } por ahora, **{ $best } como mínimo**
garden-target-found = Coste de estatuas: **{ $best }** en la mejor ruta hallada
garden-crossing = ⚠️ La ruta se cruza en `+`.
garden-strays = ⚠️ El chorro no llega a la salida, y no quedan espejos.
garden-dry = El chorro llega a la salida, pero el conejo sigue seco.
garden-will-cross = El chorro se cruzará en `+`, y perderás al instante.
garden-will-stray = El chorro saldrá por la fila { $row }, columna { $column }, y no abajo a la derecha.
garden-will-miss = El chorro no mojará al conejo.
garden-will-cost = El chorro tocará estatuas que cuestan { $damage }, y te dará { $worth }.
garden-after-a-miss = Tras un fallo, lo máximo que puedes ganar es { $worth }.
garden-worth-score = una puntuación de { $score }
garden-confirm-fire = **¿Regar de todos modos?**
garden-confirm-quit = **¿Te rindes en este jardín?**
hint-from-the-right = 💡 El chorro llega al conejo por la derecha.
hint-from-below = 💡 El chorro llega al conejo desde abajo.
hint-first-rabbit = 💡 Moja primero al conejo de la fila { $row }, columna { $column }.
hint-both-faces = 💡 Un espejo se usa por sus dos caras.
hint-toll = 💡 El chorro moja { $count ->
        [one] la estatua
       *[other] las estatuas
    } { $values }.
hint-tangle = 💡 Una ruta tentadora cruza su propia agua. Busca otra.
hint-one-short = 💡 La ruta obvia pide un espejo de más. Prueba a girar a la izquierda o hacia arriba.
hint-undo = 👉 Pulsa **Deshacer**: un espejo se aparta de la mejor ruta.
hint-steer = 👉 Ahora **{ $label }**, en la fila { $row }, columna { $column }.
hint-type = 👉 Pulsa **Escribir** y añade `{ $typed }`.
hint-fire = 👉 Esa es la ruta. Pulsa **Regar**.
trick-used-twice = El truco era usar las dos caras del espejo de la fila { $row }, columna { $column }.
trick-far-first = El truco era mojar primero al conejo más lejano.
trick-far-first-and-twice = El truco era mojar primero al conejo más lejano, y usar las dos caras del espejo de la fila { $row }, columna { $column }.
trick-toll = El truco era atravesar { $count ->
        [one] la estatua
       *[other] las estatuas
    } { $values }.
trick-turns-back = El truco era alejarse de la salida en la fila { $row }, columna { $column }.
obvious-one-more = La ruta obvia pide un espejo más de los que tenías, en `!`.
obvious-crosses = La ruta obvia se cruza en `+`.
garden-mirrors = { $left ->
        [one] queda 1 espejo
       *[other] quedan { $left } espejos
    }
garden-attempt = intento { $attempt }, como máximo { $worth }
garden-hits = { $damage ->
        [0] no toca ninguna estatua
        [one] toca una estatua de valor 1
       *[other] toca estatuas por valor de { $damage }
    }
garden-last-move = última jugada de { $name }
garden-credits = Espejos de { $names }.
garden-code = Jardín `{ $code }`
garden-won = ### 💦 El conejo huye, en { $time }
garden-won-both = ### 💦 Los dos conejos huyen, en { $time }
garden-score = Tu puntuación es { $score }
garden-perfect = ### 🥕 Perfecto, en { $time }
garden-won-at = Ganado en el intento { $attempt }.
garden-compare = Una ruta perfecta { $hits }, con { $mirrors ->
        [one] 1 espejo
       *[other] { $mirrors } espejos
    }; tú usaste { $yours }.
garden-compare-found = La mejor ruta encontrada { $hits }, con { $mirrors ->
        [one] 1 espejo
       *[other] { $mirrors } espejos
    }; tú usaste { $yours }.
garden-spares = No toca { $count ->
        [one] la estatua
       *[other] las estatuas
    } { $values }.
garden-crossed = El chorro se cruzó en la fila { $row }, columna { $column }.
garden-lost = Partida perdida: tu **puntuación es { $score }**.
garden-lost-run = La partida está perdida.
garden-wrong-exit = El chorro salió por la fila { $row }, columna { $column }, no por abajo a la derecha.
garden-missed-rabbit = El chorro encontró la salida, pero el conejo sigue seco.
garden-dry-rabbit = El chorro no toca al conejo de la fila { $row }, columna { $column }.
garden-try-again = `~` es su rastro. **Deshacer** repone tus espejos.
garden-quit = Partida abandonada: el conejo se queda.
garden-answer = La mejor ruta está dibujada arriba.
garden-answer-found = La mejor ruta encontrada está dibujada arriba.
steer-right = El chorro va a la derecha por la fila { $line }.
steer-left = El chorro va a la izquierda por la fila { $line }.
steer-down = El chorro baja por la columna { $line }.
steer-up = El chorro sube por la columna { $line }.
describe-size = El jardín tiene { $rows } filas y { $columns } columnas. El chorro entra por la fila 1, columna 1, hacia la derecha. Debe mojar al conejo y salir por la fila { $rows }, columna { $columns }.
describe-row = Fila { $row }: { $pieces }.
describe-rabbit = el conejo en la columna { $column }
describe-statue = estatua { $value } en la columna { $column }
describe-mirrors = Tus espejos: { $mirrors }.
describe-shot = Los espejos de tu último intento: { $mirrors }.
describe-answer = La mejor ruta tiene estos espejos: { $mirrors }.
describe-slash = barra en fila { $row }, columna { $column }
describe-backslash = barra inversa en fila { $row }, columna { $column }
describe-letter = La letra { $letter } es la fila { $row }, columna { $column }.
lesson-title = **Lapin Vorace** · lección { $number } de { $lessons }
lesson-turning = Gira el chorro en una letra para que moje al conejo `[R]` y salga abajo a la derecha, y luego **Regar**.
lesson-statues = Una estatua cuesta su número: si hay que mojar una, elige la más barata.
lesson-going-back = El chorro también va a la izquierda y hacia arriba: rodea las estatuas y vuelve.
lesson-crossing = Un chorro que cruza su propia agua pierde al instante, así que llega a este conejo desde abajo.
lesson-both-faces = Un espejo refleja por ambas caras: haz un bucle por el conejo y rebota en el dorso del segundo.
lesson-two-rabbits = Con dos conejos hay que mojar a ambos, en cualquier orden, así que prueba primero el más lejano.
lesson-too-costly = Mojas al conejo, pero las estatuas entre paréntesis cuestan { $damage }, y la mejor ruta cuesta { $target }.
lesson-passed = 🥕 Esa es la ruta perfecta.
lesson-finished = 🥕 Ya lo sabes todo. Calienta con un jardín fácil, aquí en el canal. El jardín de hoy va con cronómetro, y se juega una vez.
daily-title = **Lapin Vorace** · jardín del { $day } · { $grade }
daily-first = Tienes una sola partida en el jardín de hoy, con reloj. ¿Es tu primera vez? Calienta antes: son dos minutos.
daily-over = El jardín del { $day } ya terminó, y hoy hay uno nuevo.
daily-clock = una partida al día, y el reloj corre
daily-next = próximo jardín { $when }
daily-place = { $place } de { $players } aquí hoy
daily-place-then = { $place } de { $players } aquí ese día
daily-fastest = tu mejor tiempo en nivel { $grade }
daily-streak = 🔥 { $days ->
        [one] 1 día
       *[other] { $days } días
    }
daily-milestone = 🎉 Tu racha ha llegado a { $days } días.
rest-day-earned = 🛌 Cinco victorias seguidas dan un día de descanso: tu racha aguantará un día sin ganar.
rest-day-spent = 🛌 Has gastado tu día de descanso, y tu racha sigue.
daily-overnight = empezado antes de medianoche: cierra { $when }
daily-confirm-quit = **¿Te rindes en el jardín del día?** No hay segunda partida, y el día cuenta como perdido.
share-result = { $points } en { $time }{ $undos ->
        [0] {""}
        [one] , deshaciendo 1 vez
       *[other] , deshaciendo { $undos } veces
    }
share-to-copy = No puedes escribir en este canal, así que aquí tienes tu resultado para copiarlo:
share-day = jardín del { $day }
share-attempts = { $attempts } intentos
post-title = ### 🐇 Jardín del día · { $day } · { $grade }
post-intro = Desvía un chorro de agua con espejos. Una partida por persona, en unos dos minutos.
post-crowd = partidas: { $players } · perfectas: { $perfect }
post-usual-time = normalmente { $time }
post-champion = 👑 **{ $name }** ganó la semana pasada, con { $points }.
post-champion-by-time = 👑 **{ $name }** ganó la semana pasada, con { $points }, en { $margin } menos que { $second }.
post-second = { $name } sacó { $points }.
post-second-and-third = { $name } sacó { $points }, y { $third } { $theirs }.
post-yesterday = Ayer: { $podium }
post-streak = 🔥 Racha del servidor: { $days ->
        [one] 1 día
       *[other] { $days } días
    }
reminder-on = 🔔 Aviso activado. La publicación de cada día te mencionará aquí, salvo que ya hayas jugado. Se apaga tras tres avisos sin jugar, o si vuelves a pulsar.
reminder-off = 🔕 Aviso desactivado. Vuelve a pulsar para activarlo.
archive-title = **Lapin Vorace** · tus jardines diarios
archive-lost = perdido
archive-unfinished = sin terminar
archive-legend = Un día pasado aún se puede jugar, sin puntuar (`*`).
archive-finders = { $players ->
        [0] Nadie lo jugó aquí.
       *[other] Aquí la encontraron { $found } de { $players }.
    }
scoreboard-lost = derrota (el conejo se quedó)
race-title = **Lapin Vorace** · carrera · { $grade }
race-open = Pulsa **Jugar** para tener tu tablero del mismo jardín. Deciden los puntos, y luego el tiempo. Se cierra { $when }.
race-last-call = ⏳ Todos han terminado. Se cierra { $when }, salvo que alguien más pulse **Jugar**.
race-closes = la carrera se cierra { $when }
race-confirm-end = { $playing ->
        [0] **¿Terminar la carrera ahora?** Nadie está jugando.
       *[other] **¿Terminar la carrera?** Nadie más podrá entrar, y quienes sigan jugando tendrán un último minuto.
    }
race-ending = ⏳ La carrera ya no admite a nadie más, y termina { $when }.
race-ended = La carrera ha terminado.
race-winner = ### 🏁 Gana { $name }
race-winner-forgotten = ### 🏁 Quien ganó pidió después ser olvidado
race-no-winner = Se acabó el tiempo, y el conejo sigue ahí.
scoreboard-finished = Han terminado { $players } personas.
race-playing = Jugando: { $names }
race-unfinished = Fuera de tiempo: { $names }
race-awaited = Esperando a { $names }
match-title = **Lapin Vorace** · ronda { $round } de { $rounds } · { $grade }
match-next = Quien haya corrido puede abrir la siguiente ronda. Si no, el torneo termina { $when }.
match-winner = ### 🏁 { $name } gana el torneo
match-tie = Los empates se deciden por tiempo.
match-confirm-end = **¿Terminar el torneo?** No habrá más rondas, y quienes sigan jugando tendrán un último minuto.
duel-title = **Lapin Vorace** · duelo · { $grade }
duel-open = { $challenger } reta a { $opponent }. Se cierra { $when }.
duel-closes = el duelo se cierra { $when }
duel-played = { $name } ya jugó.
duel-called-off = El duelo se canceló.
duel-unplayed = Nadie gana el duelo, porque una de las partes no jugó.
duel-confirm-end = **¿Cancelar el duelo?** No contará para nadie.

## Records

stats-title = Resultados de **{ $name }** aquí
stats-lcr = **LCR**: { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }, ganadas { $won } (puntuables { $ranked }); el azar daría { $chance }
stats-lapin = **Jardines**: jugados { $games }, ganados { $won }, perfectos { $perfect }
stats-daily = **Jardines del día**: jugados { $games }, ganados { $won }, perfectos { $perfect }
stats-races = **Carreras**: jugadas { $games }, ganadas { $won }
stats-streak = **Racha**: { $current } ahora, { $best } como máximo
stats-times = Un jardín del día perfecto: { $best } como récord, normalmente { $usual }
stats-rest-day = 🛌 un día de descanso guardado
stats-nothing = Aún no hay partidas terminadas aquí. `/lapin daily` o `/lcr start` empieza una.
period-today = hoy
period-week = esta semana
period-last-week = la semana pasada
period-all = desde siempre
leaders-lcr = **Clasificación de LCR** · { $period }
leaders-lcr-legend = Victorias puntuables: dos personas o más, 3 fichas o más y dados limpios.
leaders-lcr-empty = Aún no hay victorias puntuables. Reúne a dos personas y usa `/lcr start`.
leaders-wins = { $wins } vict.
leaders-points = { $points ->
        [one] 1 pto
       *[other] { $points } ptos
    }
leaders-lapin = **Clasificación de Lapin Vorace** · { $period }
leaders-lapin-legend = Puntos por jardín perfecto: fácil 1, medio 2, difícil 3, experto 4.
leaders-lapin-empty = Aún no hay jardines perfectos. `/lapin new` te da uno.
leaders-daily = **Clasificación del jardín del día** · { $period }
leaders-daily-legend = Cada día da hasta 100 puntos. Desempata el tiempo.
leaders-daily-empty = Nadie ha terminado aún un jardín del día. Prueba `/lapin daily`.
forget-question = Esto borra tus resultados, rachas, jardines y avisos en todos los servidores, y cede tus asientos de LCR a CPU. No se puede deshacer. Si jugaste el jardín de hoy o una carrera abierta, el bot guarda solo ese hecho, hasta que termine.
forget-done = Hecho. El bot ya no guarda nada de ti, salvo si jugaste el jardín de hoy o una carrera abierta, hasta que termine.
admin-settings =
    {""}**Mensaje diario**: { $daily }
    {""}**Idioma de los tableros**: { $language }
    {""}**Reglas de LCR**: { $rules }
admin-daily-off = desactivado. `/admin setup daily: True` lo activa en este canal.
admin-daily-on = en { $channel } a las { $hour }:00 ({ $zone }).
admin-next = El próximo sale { $when }.
admin-next-try = Luego `/admin setup daily: True` lo reintenta, como hará el bot por sí solo { $when }.
admin-resting = Está en pausa hasta que alguien juegue aquí un jardín diario.
admin-last-posted = La del { $day } se publicó.
admin-last-pending = Discord no ha confirmado la del { $day }.
admin-last-missing = ⚠️ La del { $day } no está publicada. { $cure }
cure-permission = Dale al bot **{ $permission }** en los ajustes del canal.
cure-not-in-server = Este servidor solo tiene sus comandos. Invita al propio bot, con el enlace de quien lo aloja.
cure-not-in-thread = No está en este hilo privado: menciónalo aquí para añadirlo.
cure-locked = El hilo está bloqueado: desbloquéalo, o elige otro canal.
cure-blocked = AutoMod la bloqueó. La moderación puede ver qué regla fue, en los ajustes de AutoMod del servidor.
cure-deleted = Se borró. `/admin setup daily: True` recupera la de hoy.
cure-other = Discord no lo permitió. Reinténtalo, o pide a quien aloja el bot que lea su registro.
permission-view = Ver canal
permission-send = Enviar mensajes
permission-send-in-threads = Enviar mensajes en hilos
admin-at-once = enseguida
admin-any-language = el de quien empieza la partida
admin-unrank-question = Esto borra todos los resultados de **{ $name }** en este servidor. No se puede deshacer.
admin-unrank-done = Hecho. Sus resultados aquí están borrados.

## Help. {""} lets a line begin with an asterisk.

help-lcr =
    {""}**LCR**: quédate con las últimas fichas, y el bote es tuyo.
    Tira un dado por ficha, tres como máximo. L ⬅️ pasa una ficha a la izquierda, R ➡️ a la derecha, C 💰 al bote. Un punto ⚪ la conserva.
    { $picture }
    {""}**eliminación**: sin fichas quedas fuera. **clásico**: vuelves al recibir una. **comodín**: una W 🃏 quita una ficha a un rival, y tres se llevan el bote.
    Si se acaba tu tiempo, el bot tira por ti. ¿Fuera, o mirando? Haz un **Pronóstico**.

    { $start } abre una mesa, y { $join } te sienta. Juega con los botones o con { $roll }. { $show } baja el tablero, y { $stop } termina la partida.
help-lcr-picture =
    Ben saca L C .
    Ada ooo   ->  oooo
    Ben ooo   ->  o
    bote      ->  o
help-lapin =
    {""}**Lapin Vorace**: el chorro entra por arriba a la izquierda. Gíralo con espejos para que moje al conejo `[R]` y salga por abajo a la derecha. { $learn } lo enseña en dos minutos.
    { $picture }
    Las letras marcan dónde va el próximo espejo: aquí ganan el botón `a →` y luego **Regar**. También puedes escribir `3 2 \` (fila, columna, espejo) con { $mirror }.
    Una estatua cuesta su número, y un fallo cuesta un intento. Un espejo tiene dos caras. Un chorro que se cruza pierde al instante.

    { $new } te da un jardín. { $daily } es una partida puntuada al día, y { $race } abre una carrera.
welcome = Guía un chorro de agua hasta un conejo: un puzle nuevo cada día. O tira los dados con todo el canal.
help-more = Elige un juego en { $help } para ver sus reglas. { $stats } y { $leaderboard } muestran los resultados.
help-describe = Con un lector de pantalla, { $describe } da en palabras cualquier jardín o lección.
help-data = El bot guarda tu id de Discord, tu nombre, tus partidas y tus resultados, y no lee mensajes. { $forget } lo borra todo.

## Refusals

refuse-game-gone = Esa partida ya no existe. Empieza otra con `/lcr start` o `/lapin new`.
refuse-game-over = Esa partida ha terminado. Empieza otra con `/lcr start` o `/lapin new`.
refuse-clash = `{ $one }` y `{ $other }` no van juntos. Quita uno.
refuse-range = `{ $option }` debe estar entre { $least } y { $most }.
refuse-too-fast = Son muchas peticiones seguidas. Inténtalo { $when }.
refuse-busy = El bot está muy ocupado, así que nada ha cambiado. Inténtalo en unos segundos.
refuse-too-many-games = El bot ya tiene todas las partidas que puede. Inténtalo en unos minutos.
refuse-servers-only = Las clasificaciones y los resultados de otros son de cada servidor: pídelos en uno. Tus propias `/stats` funcionan aquí.
refuse-may-not-write = No puedes escribir en este canal, así que el bot no publicará aquí por ti. Juega en otro canal, o por MD con el bot.
refuse-unknown-command = El bot no conoce ese comando o valor. Recarga Discord y elígelo otra vez en la lista.
refuse-option = El bot no puede leer una de esas opciones ({ $reason }). Recarga Discord y elige otra vez el comando en la lista.
refuse-no-lcr = No hay partida de LCR en este canal. `/lcr start` abre una.
refuse-lcr-here = Este canal ya tiene una partida de LCR. `/lcr join` te une y `/lcr show` la baja; si nadie juega, podrás sustituirla { $when }.
refuse-not-seated = No tienes asiento en esta mesa. **Unirse** te da uno, en la revancha si la partida ya empezó.
refuse-already-seated = Ya tienes asiento en esta mesa.
refuse-already-waiting = Ya estás en la lista para la revancha. `/lcr leave` te quita de ella.
refuse-table-full = La mesa está llena, con 25 asientos. Quita una CPU o juega en otro canal.
refuse-too-few = LCR necesita al menos dos jugadores. Espera a alguien o pulsa **Añadir CPU**.
refuse-no-cpu = No hay ninguna CPU que quitar.
refuse-host-only = Por ahora solo puede hacerlo el anfitrión. Toda la mesa podrá hacerlo { $when }.
refuse-not-started = La partida aún no ha empezado. El anfitrión pulsa **Empezar**.
refuse-not-your-turn = No es tu turno: tira { $name }.
refuse-pick-pending = { $name } debe elegir primero, en el tablero, a quién quitar una ficha.
refuse-nothing-to-take = Ese asiento no tiene fichas. Elige otro.
refuse-knocked-out = Estás fuera de esta partida, pero conservas tu asiento para la revancha. Mientras, haz un **Pronóstico** o pulsa **Continuar** en el turno de una CPU.
refuse-still-in = Sigues en la partida. Los pronósticos son para el público y para quien está fuera.
refuse-already-predicted = Ya has hecho tu pronóstico en esta partida.
refuse-too-many-predictions = Esta partida no admite más pronósticos. Prueba en la siguiente.
refuse-not-a-candidate = Ese asiento está fuera. Pulsa otra vez **Pronóstico** y elige otro.
refuse-may-not-stop = Solo el anfitrión o la moderación pueden detener esta partida. Si nadie juega, cualquiera podrá hacerlo { $when }.
refuse-timer = `timer` va de 5 a 600 segundos, o 0 para jugar sin límite.
refuse-face = La cara { $place } de `faces` es { $piece }. Usa L, C, R y puntos, como en `LCR...`.
refuse-face-count = Un dado tiene de 2 a 20 caras, y `faces` da { $count }. Prueba `LCR...`.
refuse-no-center = `faces` necesita una C, o ninguna ficha sale del juego. Prueba `LCR...`.
refuse-no-garden = No tienes jardín en este canal. `/lapin new` te da uno.
refuse-garden-here = Ya tienes un jardín aquí. `/lapin show` lo baja, y `/lapin quit` lo termina.
refuse-shared-garden-here = Este canal ya tiene un jardín abierto a todos. Juega en él o quita `together`; si nadie juega, podrás sustituirlo { $when }.
refuse-not-your-garden = Este es el jardín de { $name }. `/lapin new` te da el tuyo.
refuse-may-not-quit = Solo { $name } o la moderación pueden abandonar este jardín. `/lapin new` te da el tuyo.
refuse-outside = La fila { $row }, columna { $column } está fuera del jardín. Las filas van de 1 a { $rows }, y las columnas de 1 a { $columns }.
refuse-on-rabbit = En la fila { $row }, columna { $column } está el conejo. Elige una casilla vacía.
refuse-on-statue = En la fila { $row }, columna { $column } está la estatua { $value }. Elige una casilla vacía.
refuse-no-mirrors-left = No quedan bastantes espejos: este jardín tiene { $mirrors }. Retira uno antes.
refuse-too-long = Eso pasa de 1000 caracteres. Envía algo más corto.
refuse-unreadable = No se puede leer { $piece }. Escribe la fila, la columna y el espejo: `1 2 \` o `1 2 \, 6 2 /`.
refuse-unclear = No está claro qué significa { $piece }. Escribe la fila, la columna y el espejo: `1 2 \` o `1 2 \, 6 2 /`.
refuse-letter = Las letras son para los botones. `{ $letter }` es la fila { $row }, columna { $column }, así que escribe `{ $row } { $column } \` o `{ $row } { $column } /`.
refuse-letter-unknown = Las letras son para los botones. Escribe la fila, la columna y luego el espejo, como en `1 2 \`.
refuse-both-slants = La fila { $row }, columna { $column } recibe `/` y `\` a la vez. Deja uno, como en `1 2 \`.
refuse-nothing-typed = Di dónde: la fila, la columna y el espejo, como en `1 2 \`.
refuse-overtaken = Alguien jugó mientras escribías, y tu texto habría borrado su jugada. Mira el tablero y pulsa **Escribir**: tu texto sigue ahí.
refuse-no-mirror-at = No hay espejo en la fila { $row }, columna { $column }. Da primero la fila, como en `1 2`.
refuse-no-mirror-placed = Pon un espejo antes de regar, con una flecha o con `/lapin mirror 1 2 \`.
refuse-nothing-to-undo = No hay nada que deshacer.
refuse-no-challenge-hints = El jardín del día y las carreras no tienen pistas. Practica con `/lapin new`.
refuse-code = Eso no es un código de jardín: { $reason }. Uno es así: `6x5-dbcccebccdbbee`.
code-not-found = necesita un tamaño, un guion y letras
code-several = hay más de uno
code-size = las filas y las columnas van de 3 a 16
code-length = necesita { $expected } letras tras el guion, y tiene { $found }
code-outside = { $piece } está fuera del jardín
code-shared = { $piece } pone dos cosas en una casilla
refuse-unwinnable = Ese jardín no se puede ganar: ninguna ruta moja al conejo y llega a la salida. Revisa el código, o quítalo para un jardín nuevo.
refuse-unsolved = No apareció a tiempo ninguna ruta ganadora para ese jardín. Prueba otro código, o quítalo para un jardín nuevo.
refuse-not-dealt = No apareció a tiempo un jardín digno de ese nivel. Pídelo otra vez.
refuse-still-playing = Termina antes este jardín.
refuse-already-shared = Ya has compartido esta partida aquí. Mañana hay un jardín nuevo.
refuse-challenge-open = Ese jardín es el de hoy, o está en una carrera. Su código valdrá tras el cierre.
refuse-played-today = Ya has jugado hoy. El próximo jardín llega { $when }.
refuse-race-here = Este canal ya tiene una carrera: pulsa **Jugar** en ella. Se cierra { $when }.
refuse-race-full = Esta carrera está llena, con 100 personas. Abre una en otro canal con `/lapin race`.
refuse-race-ending = Esta carrera ya no admite a nadie más. Termina { $when }, y entonces podrás abrir otra.
refuse-raced-already = Ya corriste en esta carrera. Únete a la siguiente.
refuse-may-not-end = Solo quien abrió la carrera, o un moderador, puede terminarla.
refuse-not-a-racer = Solo quienes han corrido en este torneo pueden abrir la siguiente ronda. Entonces tú también podrás pulsar **Jugar**.
refuse-not-your-duel = Este duelo es entre otras dos personas. Con `/lapin duel` abres el tuyo.
refuse-duel-in-dm = Un duelo se publica para dos personas, así que ábrelo en un servidor en común.
refuse-duel-self = No puedes ser tu propio rival. Elige a otra persona, o prueba `/lapin new`.
refuse-duel-bot = Un bot no puede jugar un duelo. Elige a una persona.
refuse-duel-open = Ya tienes un duelo abierto con esa persona. Se cierra { $when }.
refuse-too-many-duels = Has abierto { $most } duelos que siguen en curso. Acaba uno, o pulsa **Terminar** en él.
refuse-duel-under-way = Ambas partes ya empezaron, así que el duelo se juega hasta el final.
refuse-answer-sealed = Aún puntúan partidas de ese jardín. Su solución se abre { $when }.
refuse-no-daily-that-day = Ese día no hubo jardín, porque el bot no estaba en marcha. `/lapin daily` abre el de hoy.
refuse-too-many-reminders = Este servidor ya tiene { $most } avisos, que es el máximo. Activa en su lugar las notificaciones de este canal.
refuse-cannot-post = El bot no puede publicar aquí, así que nada cambió. { $cure }
refuse-admins-only = Hace falta el permiso Gestionar servidor, en un servidor.

## The terminal

terminal-welcome = Te doy la bienvenida a mi increíble juego
terminal-statues = ¿Cuántas estatuas pongo?
terminal-mirrors = ¿Cuántos espejos quieres?
terminal-good-luck =
    Suerte echando al conejo, tienes { $mirrors } espejos para esta partida.
    Y este es tu jardín de hoy:
terminal-menu =
    ¿Qué quieres hacer?
    1: abrir el agua
    2: añadir un espejo
    3: salir del juego
terminal-row = ¿En qué fila quieres añadir un espejo?
terminal-column = ¿En qué columna quieres añadir un espejo?
terminal-slant = ¿Qué espejo quieres añadir, / o \?
terminal-won = Felicidades, tu puntuación es { $score }
terminal-lost = { $mishap } Has perdido, tu puntuación es { $score }
terminal-try-again = { $mishap } Inténtalo de nuevo, con todos tus espejos.
terminal-no-mirrors-left = No te quedan espejos. Sustituye uno puesto, o abre el agua.
terminal-not-a-mirror = Responde / o \.
terminal-range = Responde con un número de { $least } a { $most }.
terminal-goodbye = Adiós.
terminal-name = Nombre del jugador { $number } (Intro si no hay más):
terminal-cpus = ¿Cuántas CPU?
terminal-enter = Tira { $name }. Pulsa Intro para continuar.
terminal-take = ¿A qué asiento le quitas una ficha?
terminal-not-an-opponent = Responde con uno de los números de arriba.
terminal-winner = { $name } gana y se lleva { $chips ->
        [one] 1 ficha
       *[other] { $chips } fichas
    }, tras { $throws ->
        [one] 1 tirada
       *[other] { $throws } tiradas
    }.

## Slash commands: 100 characters at most. A choice begins with its English word.

command-lcr = LCR, un juego de dados para el canal
command-lcr-start = Abre una mesa, contigo de anfitrión
command-lcr-start-cpus = Cuántas CPU sentar
command-lcr-start-chips = Fichas de cada jugador al empezar; con menos de 3 no puntúa
command-lcr-start-rules = Con qué reglas jugar
command-lcr-start-dice = Cuántos dados se tiran por turno
command-lcr-start-faces = El dado de todos: de 2 a 20 entre L, C, R y puntos, como LCR... (no puntuable)
command-lcr-start-cheat = El anfitrión tira un dado trucado, a la vista de todos (no puntuable)
command-lcr-start-timer = Segundos por turno: de 5 a 600, o 0 sin límite
command-lcr-start-seed = Misma semilla y mismos jugadores, misma partida (no puntuable)
command-lcr-join = Toma asiento, recupera el tuyo o espera la revancha
command-lcr-leave = Deja la mesa; en plena partida te sustituye una CPU
command-lcr-roll = Tira en tu turno, continúa en el de una CPU o empieza la partida
command-lcr-show = Publica de nuevo el tablero al final del canal
command-lcr-odds = La probabilidad de ganar de cada jugador
command-lcr-stop = Termina la partida sin resultado
command-lapin = Lapin Vorace, un rompecabezas de espejos, un chorro de agua y un conejo
command-lapin-new = Crea un jardín
command-lapin-new-statues = Cuántas estatuas, y por tanto filas (no puntuable)
command-lapin-new-mirrors = Cuántos espejos, y por tanto columnas (no puntuable)
command-lapin-new-difficulty = Un tamaño y nivel fijos; fácil si no dices nada
command-lapin-new-garden = El código de un jardín, como 6x5-dbcccebccdbbee (no puntuable)
command-lapin-new-together = Deja jugar a todo el canal (no puntuable)
command-lapin-mirror = Pon uno o varios espejos
command-lapin-mirror-at = Fila, columna y luego / o \ (o f o b). Por ejemplo: 1 2 \, 6 2 b
command-lapin-remove = Retira un espejo
command-lapin-remove-at = Fila y columna. Por ejemplo: 1 2
command-lapin-fire = Abre el agua
command-lapin-undo = Deshace la última colocación
command-lapin-hint = Una pista, y después el siguiente botón que pulsar (no puntuable)
command-lapin-show = Publica de nuevo tu jardín al final del canal
command-lapin-quit = Ríndete y mira la mejor ruta
command-lapin-describe = Tu jardín en palabras, para lectores de pantalla
command-lapin-daily = Juega el jardín del día, el mismo para todos
command-lapin-daily-days_ago = Un día pasado, hasta hace 30 días (no puntuable)
command-lapin-race = Compite con el canal en un mismo jardín
command-lapin-race-difficulty = El nivel; medio si no dices nada
command-lapin-race-minutes = Cuánto dura; por defecto, hasta que todos terminen, o 5 minutos
command-lapin-race-rounds = Cuántos jardines, hasta 7; más de uno forma un torneo
command-lapin-duel = Reta a una persona a un jardín, con un día para jugarlo
command-lapin-duel-opponent = A quién retar
command-lapin-duel-difficulty = La dificultad; por defecto, media
command-lapin-learn = Aprende el juego en seis jardines diminutos
command-lapin-learn-lesson = La lección inicial, de 1 a 6
command-lapin-archive = Tus últimos 25 jardines diarios, y un menú para abrir uno
command-stats = Los resultados de un jugador en este servidor
command-stats-player = De quién; los tuyos si no dices nada
command-leaderboard = Los mejores jugadores de este servidor
command-leaderboard-game = Qué juego; el jardín del día si no dices nada
command-leaderboard-period = En qué periodo; esta semana si no dices nada
command-help = Cómo se juega, y qué guarda el bot
command-help-game = Qué juego explicar
command-forget = Borra todo lo que el bot guarda sobre ti
command-admin = Los ajustes de este servidor
command-admin-setup = Cambia los ajustes, o míralos sin opciones
command-admin-setup-daily = Publica cada día el jardín del día en este canal
command-admin-setup-hour = La hora de ese mensaje, en la zona horaria del bot; al principio, las 9
command-admin-setup-language = El idioma de los tableros públicos
command-admin-setup-rules = Las reglas de LCR cuando /lcr start no las indica
command-admin-unrank = Borra los resultados de un miembro en este servidor
command-admin-unrank-player = De quién
choice-knockout = knockout: sin fichas quedas fuera
choice-classic = classic: vuelves al recibir una ficha
choice-wild = wild: clásico, y una W quita fichas
choice-three = three: uno por ficha, tres como máximo
choice-all-dice = all: uno por ficha, sin límite
choice-easy = easy: fácil, 6 por 5, unos pocos giros
choice-medium = medium: medio, 7 por 7, y la ruta obvia falla
choice-hard = hard: difícil, 9 por 8, con dos conejos
choice-expert = expert: experto, 9 por 8, con dos conejos y todos los trucos
choice-lcr = lcr: el juego de dados
choice-lapin = lapin: el rompecabezas del jardín
choice-daily = daily: el jardín del día
choice-today = today: hoy
choice-week = week: desde el lunes
choice-all-time = all: desde siempre
choice-last-week = last week: la semana pasada
choice-language-auto = auto: el de quien empieza la partida
