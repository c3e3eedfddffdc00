# Brazilian Portuguese. Model-written: docs/development.md says how to correct it.

## Both games

ranked = ranqueada
unranked = não ranqueada
language-name = Português do Brasil
decimal-mark = ,
percent = { $number }%
points = { $points ->
        [0] 0 pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
ordinal = { $number }º
list-comma = {", "}
clause-comma = {", "}
sentence-gap = {" "}
date = { $day }/{ $month }/{ $year }
list-and = { $others } e { $last }
list-more = mais { $more }
board-moved = Este tabuleiro agora está mais abaixo.
closed-stopped = A partida foi encerrada.
closed-deserted = Todo mundo saiu.
closed-replaced = A partida ficou parada e foi substituída.
closed-idle = A partida foi fechada após um dia sem jogadas.
closed-time-up = O tempo acabou.
sorry-not-saved = Desculpe, o bot não consegue acessar as partidas salvas agora, então nada mudou. Tente de novo em instantes.
sorry-unsure = Desculpe, o bot perdeu o contato com as partidas salvas e não sabe se a jogada valeu. Em instantes, `/lcr show` ou `/lapin show` vai mostrar.
sorry-damaged = Desculpe, as partidas salvas deste canal estão danificadas. Tente outro canal e avise quem hospeda o bot.
sorry-upgrading = Desculpe, o bot está sendo atualizado, então nada mudou. Tente de novo em alguns minutos.
sorry-broken = Desculpe, algo deu errado no bot. Tente de novo; `/lcr show` ou `/lapin show` traz seu tabuleiro de volta.
board-not-posted = Sua jogada valeu, mas o Discord não mostrou o tabuleiro. `/lcr show` ou `/lapin show` publica de novo.
board-below = Pronto.
sorry-slow = Desculpe, demorou demais para abrir. Aperte de novo.

## Buttons and menus.

button-join = Entrar
button-leave = Sair
button-add-cpu = Adicionar CPU
button-remove-cpu = Remover CPU
button-start = Começar
button-start-with-cpus = Começar com CPUs
button-cancel = Cancelar
button-roll = Rolar
button-continue = Continuar
button-skip = Pular CPUs
button-odds = Chances
button-predict = Palpite
button-rematch = Revanche
button-fire = Regar
button-fire-anyway = Regar mesmo assim
button-undo = Desfazer
button-type = Digitar
button-hint = Dica
button-quit = Desistir
button-new-garden = Novo jardim
button-best-route = Melhor rota
button-obvious-route = Rota óbvia
button-my-route = Minha rota
button-share = Compartilhar
button-confirm = Confirmar
button-keep-playing = Continuar jogando
button-play = Jogar
button-play-today = Jardim de hoje
button-yesterday = Ontem
button-remind = Lembrar-me
button-end = Encerrar
button-next = Próxima
button-easy-garden = Jardim fácil
button-try-again = Tentar de novo
button-new-race = Outra corrida
button-next-round = Próxima rodada
button-new-public-garden = Novo jardim, em público
button-learn = Aprender
button-race = Corrida
button-dice = Dados
button-post-here = Postar o jardim aqui
button-warm-up = Aquecer
button-start-the-clock = Iniciar o relógio
button-play-unranked = Jogar sem ranking
menu-take = Pegar uma ficha de…
menu-seat = { $seat }: { $name } ({ $chips ->
        [one] { $chips } ficha
       *[other] { $chips } fichas
    })
menu-rules = Regras: { $rules }
menu-knockout = mata-mata: sem fichas, você está fora
menu-classic = clássico: você volta ao receber uma ficha
menu-wild = coringa: clássico, e um W pega fichas
menu-predict = Dê um palpite de quem vence…
menu-steer = Virar { $arrows } em…
menu-archive = Abrir um dia…
route-title = Digite os espelhos
route-label = Linha, coluna e depois / ou \ (ou f ou b)

## LCR

lcr-lobby-title = **LCR** · { $rules } · sala de espera, { $seats } de 25 lugares
rules-knockout = mata-mata
rules-classic = clássico
rules-wild = coringa
lcr-last-winner = Revanche! { $name } venceu a última partida.
lcr-rules-knockout = Mata-mata: { $chips ->
        [one] { $chips } ficha
       *[other] { $chips } fichas
    } por pessoa. Quem perde todas está fora; quem sobrar leva o pote.
lcr-rules-classic = Clássico: { $chips ->
        [one] { $chips } ficha
       *[other] { $chips } fichas
    } por pessoa. Sem fichas, você espera até receber uma; quem ficar com as últimas leva o pote.
lcr-rules-wild = Coringa: { $chips ->
        [one] { $chips } ficha
       *[other] { $chips } fichas
    } por pessoa. Como o clássico, mas um W pega uma ficha de um rival, e três levam o pote.
lcr-dice-all = um dado por ficha
lcr-faces = faces `{ $faces }`
lcr-cheat = { $name } trapaceia com um dado viciado
lcr-seeded = com semente ({ $seed })
lcr-timer = { $seconds } s por vez
lcr-try-classic = Uma mesa grande! Com as regras clássicas, ninguém sai após um só lance.
lcr-lobby-alone = Aperte **Entrar** para jogar. { $host } também pode começar agora, contra três CPUs.
lcr-lobby-ready = Aperte **Entrar** para jogar. { $host } aperta **Começar** quando todos chegarem.
lcr-closed = **LCR** · { $why } `/lcr start` abre uma nova mesa.
lcr-title = **LCR** · { $rules } · lance { $throws }
lcr-out = fora
lcr-pot = pote { $chips }
lcr-tag-host = anf.
lcr-tag-away = aus.
lcr-tag-left = CPU
lcr-how = ⬅️ passa uma ficha à esquerda, ➡️ à direita, 💰 ao pote. ⚪ fica com ela.
lcr-untold = { $throws ->
        [one] após mais { $throws } lance:
       *[other] após mais { $throws } lances:
    }
lcr-rolled = { $name } tirou { $dice }: { $moves }.
lcr-rolled-out = { $name } tirou { $dice }: { $moves }. { $name } está fora.
lcr-rolled-for = Uma CPU tirou { $dice } por { $name }: { $moves }.
lcr-rolled-for-out = Uma CPU tirou { $dice } por { $name }: { $moves }. { $name } está fora.
lcr-to-left = { $chips ->
        [one] uma ficha
       *[other] { $chips } fichas
    } pela esquerda, para { $name }
lcr-to-right = { $chips ->
        [one] uma ficha
       *[other] { $chips } fichas
    } pela direita, para { $name }
lcr-to-pot = { $chips ->
        [one] uma ficha
       *[other] { $chips } fichas
    } para o pote
lcr-taken = pega { $chips ->
        [one] uma ficha
       *[other] { $chips } fichas
    } de { $name }
lcr-pot-taken = { $chips ->
        [0] três coringas, mas o pote está vazio
        [one] três coringas levam a única ficha do pote
       *[other] três coringas levam as { $chips } fichas do pote
    }
lcr-kept = nada a passar
lcr-wild-pending = um coringa para usar
lcr-to-roll = É a vez de { $name }{ $timer }.
lcr-to-pick = { $name } escolhe de quem pegar uma ficha{ $timer }.
lcr-to-continue = É a vez de { $name }: aperte **Continuar**{ $timer }.
lcr-automatic = (automático { $when })
lcr-paused = Em pausa: todos estão ausentes. Aperte **Continuar** para retomar seu lugar.
lcr-waiting = { $others ->
        [0] { $name } espera a revanche.
        [one] { $name } e mais { $others } esperam a revanche.
       *[other] { $name } e mais { $others } esperam a revanche.
    }
lcr-winner = ### 🏆 { $name } ganha { $chips ->
        [one] { $chips } ficha
       *[other] { $chips } fichas
    }
lcr-place = { $place }º { $name }
lcr-called = 🔮 Palpite certo: { $names }.
lcr-called-at = { $name } com { $chance }
lcr-tally = Vitórias até agora: { $tally }
lcr-lowest = a chance de quem venceu chegou a cair para { $lowest }
lcr-reminder = { $name }, é a sua vez, e metade do seu tempo já passou.
lcr-reminder-late = { $name }, seu tempo acabou e o bot rolou por você. Se perder também a próxima vez, ficará ausente.
lcr-rematch-call = { $names }: há um lugar guardado para você.
lcr-predict = Quem vai vencer? Você tem um só palpite, e ninguém o vê, a menos que acerte.
lcr-predicted = Seu palpite: { $name }. Se acertar, o último tabuleiro vai dizer.
odds-title = **LCR** · cada lugar, suas (fichas) e sua chance de vencer
odds-title-lobby = **LCR** · a chance de cada lugar (são sorteados no início)
odds-exact = Cálculo exato. Faltam em média { $throws } lances.
odds-estimate = Estimativa por simulação, com ±{ $margin } pontos. Faltam cerca de { $throws } lances.

## Lapin Vorace

grade-easy = fácil
grade-medium = médio
grade-hard = difícil
grade-expert = especialista
garden-title = **Lapin Vorace** · { $about }
garden-together = aberto a todos
garden-goal = Molhe o coelho `[R]` e saia embaixo à direita. Cada estátua custa seu número. Cruzar o jato é derrota.
garden-two-rabbits = Há dois coelhos, e o jato precisa molhar os dois.
garden-learn = Primeira vez? Tente `/lapin learn`.
garden-target = Custo das estátuas: **no mínimo { $best }**
garden-target-so-far = Custo das estátuas: { $damage } até aqui, **no mínimo { $best }**
garden-target-found = Custo das estátuas: **{ $best }** na melhor rota encontrada
garden-crossing = ⚠️ A rota se cruza em `+`.
garden-strays = ⚠️ O jato erra a saída, e não resta nenhum espelho.
garden-dry = O jato chega à saída, mas o coelho continua seco.
garden-will-cross = O jato vai se cruzar em `+`, e você perde na hora.
garden-will-stray = O jato vai sair na linha { $row }, coluna { $column }, e não embaixo à direita.
garden-will-miss = O jato não vai molhar o coelho.
garden-will-cost = O jato vai atingir estátuas que custam { $damage }, e render { $worth }.
garden-after-a-miss = Depois de um erro, você ganha no máximo { $worth }.
garden-worth-score = uma pontuação de { $score }
garden-confirm-fire = **Regar mesmo assim?**
garden-confirm-quit = **Desistir deste jardim?**
hint-from-the-right = 💡 O jato chega ao coelho pela direita.
hint-from-below = 💡 O jato chega ao coelho por baixo.
hint-first-rabbit = 💡 Molhe primeiro o coelho da linha { $row }, coluna { $column }.
hint-both-faces = 💡 Um espelho é usado nas duas faces.
hint-toll = 💡 O jato atinge { $count ->
        [one] a estátua
       *[other] as estátuas
    } { $values }.
hint-tangle = 💡 Uma rota tentadora cruza a própria água. Procure outra.
hint-one-short = 💡 A rota óbvia pede um espelho a mais. Tente virar para a esquerda ou para cima.
hint-undo = 👉 Aperte **Desfazer**: um espelho foge da melhor rota.
hint-steer = 👉 Agora **{ $label }**, na linha { $row }, coluna { $column }.
hint-type = 👉 Aperte **Digitar** e acrescente `{ $typed }`.
hint-fire = 👉 Essa é a rota. Aperte **Regar**.
trick-used-twice = O truque era usar as duas faces do espelho da linha { $row }, coluna { $column }.
trick-far-first = O truque era molhar primeiro o coelho mais distante.
trick-far-first-and-twice = O truque era molhar primeiro o coelho mais distante, e usar as duas faces do espelho da linha { $row }, coluna { $column }.
trick-toll = O truque era atravessar { $count ->
        [one] a estátua
       *[other] as estátuas
    } { $values }.
trick-turns-back = O truque era se afastar da saída na linha { $row }, coluna { $column }.
obvious-one-more = A rota óbvia pede um espelho a mais do que você tinha, em `!`.
obvious-crosses = A rota óbvia se cruza em `+`.
garden-mirrors = { $left ->
        [one] resta { $left } espelho
       *[other] restam { $left } espelhos
    }
garden-attempt = tentativa { $attempt }, no máximo { $worth }
garden-hits = { $damage ->
        [0] não atinge nenhuma estátua
        [one] atinge uma estátua que vale { $damage }
       *[other] atinge estátuas que valem { $damage }
    }
garden-last-move = última jogada de { $name }
garden-credits = Espelhos de { $names }.
garden-code = Jardim `{ $code }`
garden-won = ### 💦 O coelho foge, em { $time }
garden-won-both = ### 💦 Os dois coelhos fogem, em { $time }
garden-score = Sua pontuação é { $score }
garden-perfect = ### 🥕 Perfeito, em { $time }
garden-won-at = Vencido na tentativa { $attempt }.
garden-compare = Uma rota perfeita { $hits }, com { $mirrors ->
        [one] { $mirrors } espelho
       *[other] { $mirrors } espelhos
    }; você usou { $yours }.
garden-compare-found = A melhor rota encontrada { $hits }, com { $mirrors ->
        [one] { $mirrors } espelho
       *[other] { $mirrors } espelhos
    }; você usou { $yours }.
garden-spares = Ela poupa { $count ->
        [one] a estátua
       *[other] as estátuas
    } { $values }.
garden-crossed = O jato se cruzou na linha { $row }, coluna { $column }.
garden-lost = Partida perdida: sua **pontuação é { $score }**.
garden-lost-run = A partida está perdida.
garden-wrong-exit = O jato saiu pela linha { $row }, coluna { $column }, e não embaixo à direita.
garden-missed-rabbit = O jato achou a saída, mas o coelho ficou seco.
garden-dry-rabbit = O jato erra o coelho da linha { $row }, coluna { $column }.
garden-try-again = `~` é o rastro. **Desfazer** repõe seus espelhos.
garden-quit = Partida abandonada: o coelho fica.
garden-answer = A melhor rota está desenhada acima.
garden-answer-found = A melhor rota encontrada está desenhada acima.
steer-right = O jato segue para a direita na linha { $line }.
steer-left = O jato segue para a esquerda na linha { $line }.
steer-down = O jato desce pela coluna { $line }.
steer-up = O jato sobe pela coluna { $line }.
describe-size = O jardim tem { $rows } linhas e { $columns } colunas. O jato entra na linha 1, coluna 1, para a direita. Ele deve molhar o coelho e sair pela linha { $rows }, coluna { $columns }.
describe-row = Linha { $row }: { $pieces }.
describe-rabbit = o coelho na coluna { $column }
describe-statue = estátua { $value } na coluna { $column }
describe-mirrors = Seus espelhos: { $mirrors }.
describe-shot = Os espelhos da sua última tentativa: { $mirrors }.
describe-answer = A melhor rota tem estes espelhos: { $mirrors }.
describe-slash = barra na linha { $row }, coluna { $column }
describe-backslash = barra invertida na linha { $row }, coluna { $column }
describe-letter = A letra { $letter } é a linha { $row }, coluna { $column }.
lesson-title = **Lapin Vorace** · lição { $number } de { $lessons }
lesson-turning = Vire o jato em uma letra para molhar o coelho `[R]` e sair embaixo à direita, e depois **Regar**.
lesson-statues = Uma estátua custa o seu número: se precisar atingir uma, escolha a mais barata.
lesson-going-back = O jato também vai para a esquerda e para cima: contorne as estátuas e volte.
lesson-crossing = Um jato que cruza a própria água perde na hora, então chegue a este coelho por baixo.
lesson-both-faces = Um espelho reflete nas duas faces: faça uma volta pelo coelho e rebata no verso do segundo.
lesson-two-rabbits = Com dois coelhos, o jato precisa molhar os dois, em qualquer ordem, então tente primeiro o mais distante.
lesson-too-costly = O coelho se molha, mas as estátuas entre parênteses custam { $damage }, e a melhor rota custa { $target }.
lesson-passed = 🥕 Essa é a rota perfeita.
lesson-finished = 🥕 Você já sabe tudo. Aqueça com um jardim fácil, aqui no canal. O jardim de hoje é cronometrado, e só se joga uma vez.
daily-title = **Lapin Vorace** · jardim de { $day } · { $grade }
daily-first = Você tem uma só partida no jardim de hoje, com relógio. Primeira vez? Aqueça antes: leva dois minutos.
daily-over = O jardim de { $day } já acabou, e hoje há um novo.
daily-clock = uma partida por dia, e o relógio está correndo
daily-next = próximo jardim { $when }
daily-place = { $place } de { $players } aqui hoje
daily-place-then = { $place } de { $players } aqui naquele dia
daily-fastest = seu melhor tempo no nível { $grade }
daily-streak = 🔥 { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }
daily-milestone = 🎉 Sua sequência chegou a { $days } dias.
rest-day-earned = 🛌 Cinco vitórias seguidas dão um dia de folga: sua sequência resiste a um dia sem vitória.
rest-day-spent = 🛌 Seu dia de folga foi usado, e sua sequência continua.
daily-overnight = começou antes da meia-noite: fecha { $when }
daily-confirm-quit = **Desistir do jardim do dia?** Não há segunda partida, e o dia conta como perdido.
share-result = { $points } em { $time }{ $undos ->
        [0] {""}
        [one] , desfazendo { $undos } vez
       *[other] , desfazendo { $undos } vezes
    }
share-to-copy = Você não pode escrever neste canal, então aqui está seu resultado para copiar:
share-day = jardim de { $day }
share-attempts = { $attempts } tentativas
post-title = ### 🐇 Jardim do dia · { $day } · { $grade }
post-intro = Desvie um jato de água com espelhos. Uma partida por pessoa, em uns dois minutos.
post-crowd = partidas: { $players } · perfeitas: { $perfect }
post-usual-time = normalmente { $time }
post-champion = 👑 **{ $name }** venceu a semana passada, com { $points }.
post-champion-by-time = 👑 **{ $name }** venceu a semana passada, com { $points }, em { $margin } a menos que { $second }.
post-second = { $name } fez { $points }.
post-second-and-third = { $name } fez { $points }, e { $third } { $theirs }.
post-yesterday = Ontem: { $podium }
post-streak = 🔥 Sequência do servidor: { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }
reminder-on = 🔔 Lembrete ativado. A postagem de cada dia vai marcar você aqui, a menos que já tenha jogado. Ele desliga após três avisos sem jogar, ou se você apertar de novo.
reminder-off = 🔕 Lembrete desativado. Aperte de novo para reativar.
archive-title = **Lapin Vorace** · seus jardins diários
archive-lost = perdido
archive-unfinished = inacabado
archive-legend = Um dia passado ainda pode ser jogado, fora do ranking (`*`).
archive-finders = { $players ->
        [0] Ninguém jogou aqui.
       *[other] Encontrada aqui por { $found } de { $players }.
    }
scoreboard-lost = derrota (o coelho ficou)
race-title = **Lapin Vorace** · corrida · { $grade }
race-open = Aperte **Jogar** para ter seu tabuleiro do mesmo jardim. Valem os pontos, e depois o tempo. Fecha { $when }.
race-last-call = ⏳ Todos terminaram. Fecha { $when }, a menos que mais alguém aperte **Jogar**.
race-closes = a corrida fecha { $when }
race-confirm-end = { $playing ->
        [0] **Encerrar a corrida agora?** Ninguém está jogando.
       *[other] **Encerrar a corrida?** Ninguém mais poderá entrar, e quem ainda está jogando ganha um último minuto.
    }
race-ending = ⏳ A corrida não aceita mais ninguém, e termina { $when }.
race-ended = A corrida acabou.
race-winner = ### 🏁 { $name } vence
race-winner-forgotten = ### 🏁 Quem venceu pediu para ser esquecido
race-no-winner = O tempo acabou, e o coelho continua lá.
scoreboard-finished = { $players } pessoas terminaram.
race-playing = Jogando: { $names }
race-unfinished = Fora do tempo: { $names }
race-awaited = Esperando { $names }
match-title = **Lapin Vorace** · rodada { $round } de { $rounds } · { $grade }
match-next = Quem correu pode abrir a próxima rodada. Senão, o torneio termina { $when }.
match-winner = ### 🏁 { $name } vence o torneio
match-tie = Empates são decididos pelo tempo.
match-confirm-end = **Encerrar o torneio?** Não haverá mais rodadas, e quem ainda está jogando ganha um último minuto.
duel-title = **Lapin Vorace** · duelo · { $grade }
duel-open = { $challenger } desafia { $opponent }. Fecha { $when }.
duel-closes = o duelo fecha { $when }
duel-played = { $name } já jogou.
duel-called-off = O duelo foi cancelado.
duel-unplayed = Ninguém vence o duelo, pois um dos lados não jogou.
duel-confirm-end = **Cancelar o duelo?** Ele não contará para ninguém.

## Records

stats-title = Resultados de **{ $name }** aqui
stats-lcr = **LCR**: { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }, vitórias { $won } (ranqueadas { $ranked }); o acaso daria { $chance }
stats-lapin = **Jardins**: jogados { $games }, vencidos { $won }, perfeitos { $perfect }
stats-daily = **Jardins do dia**: jogados { $games }, vencidos { $won }, perfeitos { $perfect }
stats-races = **Corridas**: jogadas { $games }, vencidas { $won }
stats-streak = **Sequência**: { $current } agora, { $best } no máximo
stats-times = Um jardim do dia perfeito: { $best } no melhor tempo, normalmente { $usual }
stats-rest-day = 🛌 um dia de folga guardado
stats-nothing = Nenhuma partida terminada aqui ainda. `/lapin daily` ou `/lcr start` começa uma.
period-today = hoje
period-week = esta semana
period-last-week = semana passada
period-all = desde sempre
leaders-lcr = **Ranking de LCR** · { $period }
leaders-lcr-legend = Vitórias ranqueadas: duas pessoas ou mais, 3 fichas ou mais e dados honestos.
leaders-lcr-empty = Ainda não há vitória ranqueada. Junte duas pessoas e use `/lcr start`.
leaders-wins = { $wins } vit.
leaders-points = { $points ->
        [one] { $points } pt
       *[other] { $points } pts
    }
leaders-lapin = **Ranking de Lapin Vorace** · { $period }
leaders-lapin-legend = Pontos por jardim perfeito: fácil 1, médio 2, difícil 3, especialista 4.
leaders-lapin-empty = Ainda não há jardim perfeito. `/lapin new` cria um.
leaders-daily = **Ranking do jardim do dia** · { $period }
leaders-daily-legend = Cada dia vale até 100 pontos. O tempo desempata.
leaders-daily-empty = Ninguém terminou um jardim do dia ainda. Experimente `/lapin daily`.
forget-question = Isso apaga seus resultados, sequências, jardins e lembretes em todos os servidores, e passa seus lugares no LCR a CPUs. Não dá para desfazer. Se você jogou o jardim de hoje ou uma corrida aberta, o bot guarda só esse fato, até terminar.
forget-done = Pronto. O bot não guarda mais nada sobre você, exceto se jogou o jardim de hoje ou uma corrida aberta, até terminar.
admin-settings =
    {""}**Mensagem diária**: { $daily }
    {""}**Idioma dos tabuleiros**: { $language }
    {""}**Regras de LCR**: { $rules }
admin-daily-off = desativada. `/admin setup daily: True` a ativa neste canal.
admin-daily-on = em { $channel } às { $hour }:00 ({ $zone }).
admin-next = A próxima sai { $when }.
admin-next-try = Depois `/admin setup daily: True` tenta de novo, como o bot fará sozinho { $when }.
admin-resting = Está em pausa até alguém jogar aqui um jardim diário.
admin-last-posted = A de { $day } foi publicada.
admin-last-pending = O Discord não confirmou a de { $day }.
admin-last-missing = ⚠️ A de { $day } não está no ar. { $cure }
cure-permission = Dê ao bot **{ $permission }** nas configurações do canal.
cure-not-in-server = Este servidor só tem os comandos dele. Convide o próprio bot, com o link de quem o hospeda.
cure-not-in-thread = Ele não está neste tópico privado: mencione-o aqui para adicioná-lo.
cure-locked = O tópico está trancado: destranque-o, ou escolha outro canal.
cure-blocked = O AutoMod a bloqueou. A moderação pode ver qual regra foi, nas configurações de AutoMod do servidor.
cure-deleted = Ela foi apagada. `/admin setup daily: True` traz a de hoje de volta.
cure-other = O Discord não permitiu. Tente de novo, ou peça a quem hospeda o bot para ler o log.
permission-view = Ver canal
permission-send = Enviar mensagens
permission-send-in-threads = Enviar mensagens em tópicos
admin-at-once = agora mesmo
admin-any-language = o de quem começa a partida
admin-unrank-question = Isto apaga todos os resultados de **{ $name }** neste servidor. Não dá para desfazer.
admin-unrank-done = Pronto. Os resultados daqui foram apagados.

## Help. {""} lets a line begin with an asterisk.

help-lcr =
    {""}**LCR**: fique com as últimas fichas, e o pote é seu.
    Role um dado por ficha, três no máximo. L ⬅️ passa uma ficha à esquerda, R ➡️ à direita, C 💰 ao pote. Um ponto ⚪ fica com ela.
    { $picture }
    {""}**mata-mata**: sem fichas, você está fora. **clássico**: você volta ao receber uma. **coringa**: um W 🃏 pega uma ficha de um rival, e três levam o pote.
    Se seu tempo acabar, o bot rola por você. Fora, ou só olhando? Dê um **Palpite**.

    { $start } abre uma mesa, e { $join } pega um lugar. Jogue com os botões ou com { $roll }. { $show } traz o tabuleiro para baixo, e { $stop } encerra a partida.
help-lcr-picture =
    Ben tira L C .
    Ada ooo   ->  oooo
    Ben ooo   ->  o
    pote      ->  o
help-lapin =
    {""}**Lapin Vorace**: o jato entra em cima à esquerda. Vire-o com espelhos para que molhe o coelho `[R]` e saia embaixo à direita. { $learn } ensina em dois minutos.
    { $picture }
    As letras mostram onde vai o próximo espelho: aqui, o botão `a →` e depois **Regar** vencem. Você também pode digitar `3 2 \` (linha, coluna, espelho) com { $mirror }.
    Uma estátua custa o seu número, e um erro custa uma tentativa. Um espelho tem duas faces. Um jato que se cruza perde na hora.

    { $new } cria um jardim. { $daily } é uma partida pontuada por dia, e { $race } abre uma corrida.
welcome = Guie um jato de água até um coelho: um novo desafio a cada dia. Ou role os dados com o canal inteiro.
help-more = Escolha um jogo em { $help } para ver as regras. { $stats } e { $leaderboard } mostram os resultados.
help-describe = Com um leitor de tela, { $describe } descreve em palavras qualquer jardim ou lição.
help-data = O bot guarda seu id do Discord, seu nome, suas partidas e seus resultados, e não lê mensagens. { $forget } apaga tudo.

## Refusals

refuse-game-gone = Essa partida não existe mais. Comece outra com `/lcr start` ou `/lapin new`.
refuse-game-over = Essa partida acabou. Comece outra com `/lcr start` ou `/lapin new`.
refuse-clash = `{ $one }` e `{ $other }` não combinam. Tire um dos dois.
refuse-range = `{ $option }` deve ficar entre { $least } e { $most }.
refuse-too-fast = São muitos pedidos de uma vez. Tente de novo { $when }.
refuse-busy = O bot está muito ocupado, então nada mudou. Tente de novo em alguns segundos.
refuse-too-many-games = O bot já tem todas as partidas que consegue. Tente de novo em alguns minutos.
refuse-servers-only = Rankings e resultados de outras pessoas são de cada servidor: peça em um. Suas próprias `/stats` funcionam aqui.
refuse-may-not-write = Você não pode escrever neste canal, então o bot não vai postar aqui por você. Jogue em outro canal, ou na DM com o bot.
refuse-unknown-command = O bot não conhece esse comando ou valor. Recarregue o Discord e escolha de novo na lista.
refuse-option = O bot não consegue ler uma dessas opções ({ $reason }). Recarregue o Discord e escolha o comando de novo na lista.
refuse-no-lcr = Não há partida de LCR neste canal. `/lcr start` abre uma.
refuse-lcr-here = Este canal já tem uma partida de LCR. `/lcr join` entra nela e `/lcr show` a traz para baixo; se ninguém jogar, você poderá substituí-la { $when }.
refuse-not-seated = Você não tem lugar nesta mesa. **Entrar** garante um, na revanche se a partida já começou.
refuse-already-seated = Você já tem lugar nesta mesa.
refuse-already-waiting = Você já está na lista da revanche. `/lcr leave` tira você dela.
refuse-table-full = A mesa está cheia, com 25 lugares. Remova uma CPU ou jogue em outro canal.
refuse-too-few = LCR precisa de pelo menos dois jogadores. Espere alguém ou aperte **Adicionar CPU**.
refuse-no-cpu = Não há CPU para remover.
refuse-host-only = Por enquanto só o anfitrião pode fazer isso. A mesa toda poderá fazê-lo { $when }.
refuse-not-started = A partida ainda não começou. O anfitrião aperta **Começar**.
refuse-not-your-turn = Não é a sua vez: quem rola é { $name }.
refuse-pick-pending = { $name } precisa primeiro escolher, no tabuleiro, de quem pegar uma ficha.
refuse-nothing-to-take = Esse lugar não tem fichas. Escolha outro.
refuse-knocked-out = Você está fora desta partida, mas mantém seu lugar para a revanche. Enquanto isso, dê um **Palpite** ou aperte **Continuar** na vez de uma CPU.
refuse-still-in = Você ainda está na partida. Os palpites são para quem assiste e quem está fora.
refuse-already-predicted = Você já deu seu palpite nesta partida.
refuse-too-many-predictions = Esta partida não aceita mais palpites. Tente na próxima.
refuse-not-a-candidate = Esse lugar está fora. Aperte **Palpite** de novo e escolha outro.
refuse-may-not-stop = Só o anfitrião ou a moderação pode encerrar esta partida. Se ninguém jogar, qualquer um poderá fazê-lo { $when }.
refuse-timer = `timer` vai de 5 a 600 segundos, ou 0 para jogar sem limite.
refuse-face = A face { $place } de `faces` é { $piece }. Use L, C, R e pontos, como em `LCR...`.
refuse-face-count = Um dado tem de 2 a 20 faces, e `faces` dá { $count }. Tente `LCR...`.
refuse-no-center = `faces` precisa de um C, senão nenhuma ficha sai do jogo. Tente `LCR...`.
refuse-no-garden = Você não tem jardim neste canal. `/lapin new` cria um.
refuse-garden-here = Você já tem um jardim aqui. `/lapin show` o traz para baixo, e `/lapin quit` o encerra.
refuse-shared-garden-here = Este canal já tem um jardim aberto a todos. Jogue nele ou tire `together`; se ninguém jogar, você poderá substituí-lo { $when }.
refuse-not-your-garden = Este é o jardim de { $name }. `/lapin new` cria o seu.
refuse-may-not-quit = Só { $name } ou a moderação pode desistir deste jardim. `/lapin new` cria o seu.
refuse-outside = A linha { $row }, coluna { $column } fica fora do jardim. As linhas vão de 1 a { $rows }, e as colunas de 1 a { $columns }.
refuse-on-rabbit = Na linha { $row }, coluna { $column } está o coelho. Escolha uma casa vazia.
refuse-on-statue = Na linha { $row }, coluna { $column } está a estátua { $value }. Escolha uma casa vazia.
refuse-no-mirrors-left = Não há espelhos suficientes: este jardim tem { $mirrors }. Retire um antes.
refuse-too-long = Isso passa de 1.000 caracteres. Envie algo mais curto.
refuse-unreadable = Não dá para ler { $piece }. Escreva a linha, a coluna e o espelho: `1 2 \` ou `1 2 \, 6 2 /`.
refuse-unclear = Não está claro o que { $piece } quer dizer. Escreva a linha, a coluna e o espelho: `1 2 \` ou `1 2 \, 6 2 /`.
refuse-letter = As letras são para os botões. `{ $letter }` é a linha { $row }, coluna { $column }, então digite `{ $row } { $column } \` ou `{ $row } { $column } /`.
refuse-letter-unknown = As letras são para os botões. Digite a linha, a coluna e depois o espelho, como em `1 2 \`.
refuse-both-slants = A linha { $row }, coluna { $column } recebe `/` e `\` ao mesmo tempo. Fique com um, como em `1 2 \`.
refuse-nothing-typed = Diga onde: a linha, a coluna e o espelho, como em `1 2 \`.
refuse-overtaken = Alguém jogou enquanto você digitava, e seu texto teria apagado a jogada. Olhe o tabuleiro e aperte **Digitar**: seu texto continua lá.
refuse-no-mirror-at = Não há espelho na linha { $row }, coluna { $column }. Diga primeiro a linha, como em `1 2`.
refuse-no-mirror-placed = Ponha um espelho antes de regar, com uma seta ou com `/lapin mirror 1 2 \`.
refuse-nothing-to-undo = Não há nada para desfazer.
refuse-no-challenge-hints = O jardim do dia e as corridas não têm dicas. Treine com `/lapin new`.
refuse-code = Isso não é um código de jardim: { $reason }. Um exemplo: `6x5-dbcccebccdbbee`.
code-not-found = precisa de um tamanho, um hífen e letras
code-several = há mais de um
code-size = linhas e colunas vão de 3 a 16
code-length = precisa de { $expected } letras após o hífen, e tem { $found }
code-outside = { $piece } fica fora do jardim
code-shared = { $piece } põe duas coisas na mesma casa
refuse-unwinnable = Esse jardim é impossível: nenhuma rota molha o coelho e chega à saída. Confira o código, ou tire-o para um jardim novo.
refuse-unsolved = Nenhuma rota vencedora apareceu a tempo para esse jardim. Tente outro código, ou tire-o para um jardim novo.
refuse-not-dealt = Nenhum jardim à altura desse nível apareceu a tempo. Peça de novo.
refuse-still-playing = Termine este jardim primeiro.
refuse-already-shared = Você já compartilhou esta partida aqui. Amanhã tem jardim novo.
refuse-challenge-open = Esse jardim é o de hoje, ou está em uma corrida. O código vale depois que fechar.
refuse-played-today = Você já jogou hoje. O próximo jardim chega { $when }.
refuse-race-here = Este canal já tem uma corrida: aperte **Jogar** nela. Fecha { $when }.
refuse-race-full = Esta corrida está cheia, com 100 pessoas. Abra uma em outro canal com `/lapin race`.
refuse-race-ending = Esta corrida não aceita mais ninguém. Ela termina { $when }, e então você poderá abrir outra.
refuse-raced-already = Você já correu nesta corrida. Entre na próxima.
refuse-may-not-end = Só quem abriu a corrida, ou um moderador, pode encerrá-la.
refuse-not-a-racer = Só quem correu neste torneio pode abrir a próxima rodada. Aí você também poderá apertar **Jogar**.
refuse-not-your-duel = Este duelo é entre outras duas pessoas. `/lapin duel` abre o seu.
refuse-duel-in-dm = Um duelo é postado para duas pessoas, então abra-o em um servidor que vocês tenham em comum.
refuse-duel-self = Um duelo precisa de duas pessoas. Escolha outra, ou tente `/lapin new`.
refuse-duel-bot = Um bot não pode jogar um duelo. Escolha uma pessoa.
refuse-duel-open = Vocês já têm um duelo aberto. Ele fecha { $when }.
refuse-too-many-duels = Você começou { $most } duelos que ainda estão abertos. Termine um, ou aperte **Encerrar** nele.
refuse-duel-under-way = Os dois lados já começaram, então o duelo vai até o fim.
refuse-answer-sealed = Ainda há partidas valendo nesse jardim. A solução abre { $when }.
refuse-no-daily-that-day = Não houve jardim nesse dia, porque o bot não estava rodando. `/lapin daily` abre o de hoje.
refuse-too-many-reminders = Este servidor já tem { $most } lembretes, que é o máximo. Em vez disso, ative as notificações deste canal.
refuse-cannot-post = O bot não pode publicar aqui, então nada mudou. { $cure }
refuse-admins-only = Isso exige a permissão Gerenciar servidor, em um servidor.

## The terminal

terminal-welcome = Boas-vindas ao meu jogo incrível
terminal-statues = Quantas estátuas devo colocar?
terminal-mirrors = Quantos espelhos você quer?
terminal-good-luck =
    Boa sorte para espantar o coelho, você tem { $mirrors } espelhos nesta partida.
    E este é o seu jardim de hoje:
terminal-menu =
    O que você quer fazer?
    1: abrir a água
    2: adicionar um espelho
    3: sair do jogo
terminal-row = Em qual linha você quer adicionar um espelho?
terminal-column = Em qual coluna você quer adicionar um espelho?
terminal-slant = Qual espelho você quer adicionar, / ou \?
terminal-won = Parabéns, sua pontuação é { $score }
terminal-lost = { $mishap } Você perdeu, sua pontuação é { $score }
terminal-try-again = { $mishap } Tente de novo, com todos os seus espelhos.
terminal-no-mirrors-left = Você não tem mais espelhos. Troque um já posto, ou abra a água.
terminal-not-a-mirror = Responda / ou \.
terminal-range = Responda com um número de { $least } a { $most }.
terminal-goodbye = Até logo.
terminal-name = Nome do jogador { $number } (Enter se não houver mais):
terminal-cpus = Quantas CPUs?
terminal-enter = É a vez de { $name }. Aperte Enter para continuar.
terminal-take = De qual lugar você pega uma ficha?
terminal-not-an-opponent = Responda com um dos números acima.
terminal-winner = { $name } vence e leva { $chips ->
        [one] { $chips } ficha
       *[other] { $chips } fichas
    }, após { $throws ->
        [one] { $throws } lance
       *[other] { $throws } lances
    }.

## Slash commands: 100 characters at most. A choice begins with its English word.

command-lcr = LCR, um jogo de dados para o canal
command-lcr-start = Abra uma mesa, com você de anfitrião
command-lcr-start-cpus = Quantas CPUs vão jogar
command-lcr-start-chips = Fichas de cada jogador no início; com menos de 3 não é ranqueada
command-lcr-start-rules = Com quais regras jogar
command-lcr-start-dice = Quantos dados rolar por vez
command-lcr-start-faces = O dado de todos: de 2 a 20 entre L, C, R e pontos, como LCR... (não ranqueada)
command-lcr-start-cheat = O anfitrião rola um dado viciado, à vista de todos (não ranqueada)
command-lcr-start-timer = Segundos por vez: de 5 a 600, ou 0 sem limite
command-lcr-start-seed = Mesma semente e mesmos jogadores, mesma partida (não ranqueada)
command-lcr-join = Pegue um lugar, retome o seu ou espere a revanche
command-lcr-leave = Saia da mesa; no meio da partida, uma CPU assume
command-lcr-roll = Role na sua vez, continue na de uma CPU ou comece a partida
command-lcr-show = Publique o tabuleiro de novo no fim do canal
command-lcr-odds = A chance de vencer de cada jogador
command-lcr-stop = Encerre a partida sem resultado
command-lapin = Lapin Vorace, um quebra-cabeça de espelhos, um jato de água e um coelho
command-lapin-new = Crie um jardim
command-lapin-new-statues = Quantas estátuas, e portanto linhas (não ranqueada)
command-lapin-new-mirrors = Quantos espelhos, e portanto colunas (não ranqueada)
command-lapin-new-difficulty = Um tamanho e nível fixos; fácil por padrão
command-lapin-new-garden = O código de um jardim, como 6x5-dbcccebccdbbee (não ranqueada)
command-lapin-new-together = Deixe o canal todo jogar (não ranqueada)
command-lapin-mirror = Ponha um ou vários espelhos
command-lapin-mirror-at = Linha, coluna e depois / ou \ (ou f ou b). Por exemplo: 1 2 \, 6 2 b
command-lapin-remove = Retire um espelho
command-lapin-remove-at = Linha e coluna. Por exemplo: 1 2
command-lapin-fire = Abra a água
command-lapin-undo = Desfaça a última colocação
command-lapin-hint = Uma dica, e depois o próximo botão a apertar (não ranqueada)
command-lapin-show = Publique seu jardim de novo no fim do canal
command-lapin-quit = Desista e veja a melhor rota
command-lapin-describe = Seu jardim em palavras, para leitores de tela
command-lapin-daily = Jogue o jardim do dia, o mesmo para todos
command-lapin-daily-days_ago = Um dia passado, até 30 dias atrás (não ranqueada)
command-lapin-race = Dispute com o canal no mesmo jardim
command-lapin-race-difficulty = O nível; médio por padrão
command-lapin-race-minutes = Quanto tempo fica aberta; por padrão, até todos terminarem, ou 5 minutos
command-lapin-race-rounds = Quantos jardins, até 7; mais de um forma um torneio
command-lapin-duel = Desafie uma pessoa para um jardim, com um dia para jogar
command-lapin-duel-opponent = Quem desafiar
command-lapin-duel-difficulty = A dificuldade; por padrão, média
command-lapin-learn = Aprenda o jogo em seis jardins pequeninos
command-lapin-learn-lesson = A lição inicial, de 1 a 6
command-lapin-archive = Seus últimos 25 jardins diários, e um menu para abrir um
command-stats = Os resultados de um jogador neste servidor
command-stats-player = De quem; os seus por padrão
command-leaderboard = Os melhores jogadores deste servidor
command-leaderboard-game = Qual jogo; o jardim do dia por padrão
command-leaderboard-period = Em qual período; esta semana por padrão
command-help = Como jogar, e o que o bot guarda
command-help-game = Qual jogo explicar
command-forget = Apague tudo o que o bot guarda sobre você
command-admin = As configurações deste servidor
command-admin-setup = Mude as configurações, ou veja-as sem opções
command-admin-setup-daily = Publique todo dia o jardim do dia neste canal
command-admin-setup-hour = A hora dessa mensagem, no fuso do bot; 9 no início
command-admin-setup-language = O idioma dos tabuleiros públicos
command-admin-setup-rules = As regras de LCR quando /lcr start não diz
command-admin-unrank = Apague os resultados de um membro neste servidor
command-admin-unrank-player = De quem
choice-knockout = knockout: sem fichas, você está fora
choice-classic = classic: você volta ao receber uma ficha
choice-wild = wild: clássico, e um W pega fichas
choice-three = three: um por ficha, três no máximo
choice-all-dice = all: um por ficha, sem limite
choice-easy = easy: fácil, 6 por 5, poucas curvas
choice-medium = medium: médio, 7 por 7, e a rota óbvia falha
choice-hard = hard: difícil, 9 por 8, com dois coelhos
choice-expert = expert: especialista, 9 por 8, com dois coelhos e todos os truques
choice-lcr = lcr: o jogo de dados
choice-lapin = lapin: o quebra-cabeça do jardim
choice-daily = daily: o jardim do dia
choice-today = today: hoje
choice-week = week: desde segunda-feira
choice-all-time = all: desde sempre
choice-last-week = last week: semana passada
choice-language-auto = auto: o de quem começa a partida
