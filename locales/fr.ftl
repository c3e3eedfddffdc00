# Français, écrit par un modèle : docs/development.md explique comment le corriger.
# Les espaces avant « : », « ; », « ! » et « ? » sont insécables.

## Les deux jeux

ranked = classée
unranked = non classée
language-name = Français
decimal-mark = ,
percent = { $number } %
points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
ordinal = { $number ->
        [1] { $number }er
       *[other] { $number }e
    }
list-comma = {", "}
clause-comma = {", "}
sentence-gap = {" "}
date = { $day }/{ $month }/{ $year }
list-and = { $others } et { $last }
list-more = { $more ->
        [one] { $more } autre
       *[other] { $more } autres
    }
board-moved = Ce plateau a été déplacé plus bas.
closed-stopped = La partie a été arrêtée.
closed-deserted = Tout le monde est parti.
closed-replaced = La partie, inactive, a été remplacée.
closed-idle = La partie a été close après un jour sans coup.
closed-time-up = Le temps est écoulé.
sorry-not-saved = Désolé, le bot n'accède pas à ses sauvegardes pour l'instant : rien n'a changé. Réessayez dans un moment.
sorry-unsure = Désolé, le bot a perdu le contact avec ses parties et ne sait pas si ce coup compte. Dans un instant, `/lcr show` ou `/lapin show` vous le dira.
sorry-damaged = Désolé, les parties enregistrées de ce salon sont endommagées. Essayez un autre salon et prévenez la personne qui héberge le bot.
sorry-upgrading = Désolé, le bot est en cours de mise à jour : rien n'a changé. Réessayez dans quelques minutes.
sorry-broken = Désolé, le bot a rencontré un problème. Réessayez ; `/lcr show` ou `/lapin show` réaffiche votre plateau.
board-not-posted = Votre coup compte, mais Discord n'a pas affiché le plateau. `/lcr show` ou `/lapin show` le republie.
board-below = C'est fait.
sorry-slow = Désolé, l'ouverture a pris trop de temps. Appuyez de nouveau.

## Boutons et menus.

button-join = Rejoindre
button-leave = Partir
button-add-cpu = Ajouter un CPU
button-remove-cpu = Retirer un CPU
button-start = Démarrer
button-start-with-cpus = Démarrer avec des CPU
button-cancel = Annuler
button-roll = Lancer
button-continue = Continuer
button-skip = Passer les CPU
button-odds = Chances
button-predict = Pronostic
button-rematch = Revanche
button-fire = Arroser
button-fire-anyway = Arroser quand même
button-undo = Retour
button-type = Saisir
button-hint = Indice
button-quit = Abandonner
button-new-garden = Nouveau jardin
button-best-route = Meilleur trajet
button-obvious-route = Trajet évident
button-my-route = Mon trajet
button-share = Partager
button-confirm = Confirmer
button-keep-playing = Continuer à jouer
button-play = Jouer
button-play-today = Jardin du jour
button-yesterday = Hier
button-remind = Me prévenir
button-end = Terminer
button-next = Suivant
button-easy-garden = Jardin facile
button-try-again = Réessayer
button-new-race = Nouvelle course
button-next-round = Manche suivante
button-new-public-garden = Nouveau jardin, en public
button-learn = Apprendre
button-race = Course
button-dice = Dés
button-post-here = Publier le jardin ici
button-warm-up = S'échauffer
button-start-the-clock = Lancer le chrono
button-play-unranked = Jouer hors classement
menu-take = Prendre un jeton à…
menu-seat = { $seat } : { $name } ({ $chips ->
        [one] { $chips } jeton
       *[other] { $chips } jetons
    })
menu-rules = Règles : { $rules }
menu-knockout = élimination : sans jeton, on est hors jeu
menu-classic = classique : on revient en recevant un jeton
menu-wild = joker : classique, et un W prend des jetons
menu-predict = Désigner qui va gagner…
menu-steer = Le tourner { $arrows } en…
menu-archive = Ouvrir un jour…
route-title = Saisir les miroirs
route-label = Ligne, colonne, puis / ou \ (ou f ou b)

## LCR

lcr-lobby-title = **LCR** · { $rules } · en attente, { $seats }/25 places
rules-knockout = élimination
rules-classic = classique
rules-wild = joker
lcr-last-winner = Revanche ! { $name } a remporté la dernière partie.
lcr-rules-knockout = Élimination : { $chips ->
        [one] { $chips } jeton
       *[other] { $chips } jetons
    } par personne. Qui perd tout est hors jeu ; le pot va à qui reste.
lcr-rules-classic = Classique : { $chips ->
        [one] { $chips } jeton
       *[other] { $chips } jetons
    } par personne. Sans jeton, on attend d'en recevoir un ; le pot va à qui en garde en dernier.
lcr-rules-wild = Joker : { $chips ->
        [one] { $chips } jeton
       *[other] { $chips } jetons
    } par personne. Comme en classique, mais un W prend un jeton adverse, et trois prennent le pot.
lcr-dice-all = un dé par jeton
lcr-faces = faces `{ $faces }`
lcr-cheat = { $name } triche avec un dé pipé
lcr-seeded = graine fixée ({ $seed })
lcr-timer = { $seconds } s par tour
lcr-try-classic = Une grande table ! Avec les règles classiques, personne ne sort après un seul lancer.
lcr-lobby-alone = Appuyez sur **Rejoindre** pour jouer. { $host } peut aussi démarrer tout de suite, contre trois CPU.
lcr-lobby-ready = Appuyez sur **Rejoindre** pour jouer. { $host } appuie sur **Démarrer** quand tout le monde est là.
lcr-closed = **LCR** · { $why } `/lcr start` ouvre une nouvelle table.

lcr-title = **LCR** · { $rules } · lancer { $throws }
# Ces quatre-là figurent dans un plateau : six caractères au plus.
lcr-out = élim.
lcr-pot = pot { $chips }
lcr-tag-host = hôte
lcr-tag-away = abs.
lcr-tag-left = CPU
lcr-how = ⬅️ passe un jeton à gauche, ➡️ à droite, 💰 au pot. ⚪ le garde.
lcr-untold = { $throws ->
        [one] après { $throws } autre lancer :
       *[other] après { $throws } autres lancers :
    }
lcr-rolled = { $name } a lancé { $dice } : { $moves }.
lcr-rolled-out = { $name } a lancé { $dice } : { $moves }. { $name } est hors jeu.
lcr-rolled-for = Un CPU a lancé { $dice } pour { $name } : { $moves }.
lcr-rolled-for-out = Un CPU a lancé { $dice } pour { $name } : { $moves }. { $name } est hors jeu.
lcr-to-left = { $chips ->
        [one] un jeton
       *[other] { $chips } jetons
    } vers la gauche, pour { $name }
lcr-to-right = { $chips ->
        [one] un jeton
       *[other] { $chips } jetons
    } vers la droite, pour { $name }
lcr-to-pot = { $chips ->
        [one] un jeton
       *[other] { $chips } jetons
    } au pot
lcr-taken = { $chips ->
        [one] un jeton
       *[other] { $chips } jetons
    } pris à { $name }
lcr-pot-taken = { $chips ->
        [0] trois jokers, mais le pot est vide
        [one] trois jokers prennent le seul jeton du pot
       *[other] trois jokers prennent les { $chips } jetons du pot
    }
lcr-kept = rien à passer
lcr-wild-pending = un joker à jouer
lcr-to-roll = À { $name } de lancer{ $timer }.
lcr-to-pick = À { $name } de choisir à qui prendre un jeton{ $timer }.
lcr-to-continue = Au tour de { $name } : appuyez sur **Continuer**{ $timer }.
lcr-automatic = (automatique { $when })
lcr-paused = En pause : plus personne n'est là. Appuyez sur **Continuer** pour reprendre votre place.
lcr-waiting = { $others ->
        [0] { $name } attend la revanche.
        [one] { $name } et { $others } autre attendent la revanche.
       *[other] { $name } et { $others } autres attendent la revanche.
    }
lcr-winner = ### 🏆 { $name } gagne { $chips ->
        [one] { $chips } jeton
       *[other] { $chips } jetons
    }
lcr-place = { $place }e { $name }
lcr-called = 🔮 Bon pronostic : { $names }.
lcr-called-at = { $name } à { $chance }
lcr-tally = Victoires jusqu'ici : { $tally }
lcr-lowest = les chances du vainqueur étaient tombées à { $lowest }
lcr-reminder = { $name }, à vous de jouer : la moitié de votre temps est écoulée.
lcr-reminder-late = { $name }, votre temps est écoulé : le bot a lancé pour vous. Encore un tour manqué, et il jouera à votre place.
lcr-rematch-call = { $names } : une place vous attend.
lcr-predict = Qui va gagner ? Vous avez un seul pronostic, et personne ne le voit, sauf s'il est bon.
lcr-predicted = Votre pronostic : { $name }. S'il est bon, le dernier plateau le dira.

odds-title = **LCR** · chaque place, ses (jetons) et ses chances de victoire
odds-title-lobby = **LCR** · les chances de chaque place (places tirées au sort au départ)
odds-exact = Calcul exact. Comptez encore { $throws } lancers.
odds-estimate = Estimation par simulation, à ±{ $margin } point près. Comptez encore environ { $throws } lancers.

## Lapin Vorace

grade-easy = facile
grade-medium = moyen
grade-hard = difficile
grade-expert = expert
garden-title = **Lapin Vorace** · { $about }
garden-together = ouvert à tous
garden-goal = Arrosez le lapin `[R]`, et sortez en bas à droite. Une statue coûte sa valeur. Croiser son jet fait perdre.
garden-two-rabbits = Il y a deux lapins, et le jet doit arroser les deux.
garden-learn = Première fois ? Essayez `/lapin learn`.
garden-target = Coût des statues : **{ $best } au mieux**
garden-target-so-far = Coût des statues : { $damage } pour l'instant, **{ $best } au mieux**
garden-target-found = Coût des statues : **{ $best }** sur le meilleur trajet trouvé
garden-crossing = ⚠️ Le trajet se croise en `+`.
garden-strays = ⚠️ Le jet manque la sortie, et il ne reste aucun miroir.
garden-dry = Le jet atteint la sortie, mais le lapin reste sec.
garden-will-cross = Le jet va se croiser en `+`, et perdre aussitôt.
garden-will-stray = Le jet sortira en ligne { $row }, colonne { $column }, et non en bas à droite.
garden-will-miss = Le jet n'arrosera pas le lapin.
garden-will-cost = Le jet touchera des statues pour un coût de { $damage }, et rapportera { $worth }.
garden-after-a-miss = Après un raté, vous gagnerez au plus { $worth }.
garden-worth-score = un score de { $score }
garden-confirm-fire = **Arroser quand même ?**
garden-confirm-quit = **Abandonner ce jardin ?**
hint-from-the-right = 💡 Le jet atteint le lapin par la droite.
hint-from-below = 💡 Le jet atteint le lapin par en dessous.
hint-first-rabbit = 💡 Arrosez d'abord le lapin en ligne { $row }, colonne { $column }.
hint-both-faces = 💡 Un miroir sert sur ses deux faces.
hint-toll = 💡 Le jet touche { $count ->
        [one] la statue
       *[other] les statues
    } { $values }.
hint-tangle = 💡 Un trajet tentant croise sa propre eau. Cherchez-en un autre.
hint-one-short = 💡 Le trajet évident demande un miroir de trop. Essayez vers la gauche ou vers le haut.
hint-undo = 👉 Appuyez sur **Retour** : un miroir s'écarte du meilleur trajet.
hint-steer = 👉 Ensuite **{ $label }**, en ligne { $row }, colonne { $column }.
hint-type = 👉 Appuyez sur **Saisir**, et ajoutez `{ $typed }`.
hint-fire = 👉 C'est le bon trajet. Appuyez sur **Arroser**.
trick-used-twice = L'astuce était d'utiliser les deux faces du miroir en ligne { $row }, colonne { $column }.
trick-far-first = L'astuce était d'arroser d'abord le lapin le plus éloigné.
trick-far-first-and-twice = L'astuce était d'arroser d'abord le lapin le plus éloigné, et d'utiliser les deux faces du miroir en ligne { $row }, colonne { $column }.
trick-toll = L'astuce était de traverser { $count ->
        [one] la statue
       *[other] les statues
    } { $values }.
trick-turns-back = L'astuce était de s'éloigner de la sortie en ligne { $row }, colonne { $column }.
obvious-one-more = Le trajet évident demande un miroir de plus que vous n'en aviez, en `!`.
obvious-crosses = Le trajet évident se croise en `+`.
garden-mirrors = { $left ->
        [one] encore { $left } miroir
       *[other] encore { $left } miroirs
    }
garden-attempt = essai { $attempt }, au plus { $worth }
garden-hits = { $damage ->
        [0] ne touche aucune statue
       *[other] touche des statues valant { $damage }
    }
garden-last-move = dernier coup de { $name }
garden-credits = Miroirs posés par { $names }.
garden-code = Jardin `{ $code }`
garden-won = ### 💦 Le lapin détale, en { $time }
garden-won-both = ### 💦 Les deux lapins détalent, en { $time }
garden-score = Votre score est de { $score }
garden-perfect = ### 🥕 Parfait, en { $time }
garden-won-at = Gagné à l'essai n° { $attempt }.
garden-compare = Un trajet parfait { $hits }, avec { $mirrors ->
        [one] { $mirrors } miroir
       *[other] { $mirrors } miroirs
    } contre { $yours } pour vous.
garden-compare-found = Le meilleur trajet trouvé { $hits }, avec { $mirrors ->
        [one] { $mirrors } miroir
       *[other] { $mirrors } miroirs
    } contre { $yours } pour vous.
garden-spares = Il épargne { $count ->
        [one] la statue
       *[other] les statues
    } { $values }.
garden-crossed = Le jet s'est croisé en ligne { $row }, colonne { $column }.
garden-lost = La partie est perdue : votre **score est de { $score }**.
garden-lost-run = La partie est perdue.
garden-wrong-exit = Le jet est sorti en ligne { $row }, colonne { $column }, et non en bas à droite.
garden-missed-rabbit = Le jet a trouvé la sortie, mais le lapin est resté sec.
garden-dry-rabbit = Le jet manque le lapin en ligne { $row }, colonne { $column }.
garden-try-again = `~` est sa trace. **Retour** repose vos miroirs.
garden-quit = Partie abandonnée : le lapin reste.
garden-answer = Le meilleur trajet est dessiné ci-dessus.
garden-answer-found = Le meilleur trajet trouvé est dessiné ci-dessus.
steer-right = Le jet file à droite sur la ligne { $line }.
steer-left = Le jet file à gauche sur la ligne { $line }.
steer-down = Le jet descend la colonne { $line }.
steer-up = Le jet remonte la colonne { $line }.
describe-size = Le jardin a { $rows } lignes et { $columns } colonnes. Le jet entre en ligne 1, colonne 1, vers la droite. Il doit arroser le lapin et sortir en ligne { $rows }, colonne { $columns }.
describe-row = Ligne { $row } : { $pieces }.
describe-rabbit = le lapin en colonne { $column }
describe-statue = statue { $value } en colonne { $column }
describe-mirrors = Vos miroirs : { $mirrors }.
describe-shot = Les miroirs de votre dernier essai : { $mirrors }.
describe-answer = Le meilleur trajet a ces miroirs : { $mirrors }.
describe-slash = slash en ligne { $row }, colonne { $column }
describe-backslash = antislash en ligne { $row }, colonne { $column }
describe-letter = La lettre { $letter } est en ligne { $row }, colonne { $column }.
lesson-title = **Lapin Vorace** · leçon { $number } sur { $lessons }
lesson-turning = Déviez le jet à une lettre pour qu'il arrose le lapin `[R]` et sorte en bas à droite, puis **Arroser**.
lesson-statues = Une statue coûte sa valeur : s'il faut en toucher une, choisissez la moins chère.
lesson-going-back = Le jet peut aussi aller à gauche et monter : contournez les statues, puis revenez.
lesson-crossing = Un jet qui croise sa propre eau perd aussitôt : prenez donc ce lapin par en dessous.
lesson-both-faces = Un miroir réfléchit des deux côtés : faites une boucle par le lapin, et rebondissez au dos du deuxième.
lesson-two-rabbits = Avec deux lapins, le jet doit arroser les deux, dans n'importe quel ordre : essayez d'abord le plus éloigné.
lesson-too-costly = Le lapin est arrosé, mais les statues entre parenthèses coûtent { $damage }, et le meilleur trajet coûte { $target }.
lesson-passed = 🥕 C'est le trajet parfait.
lesson-finished = 🥕 Vous savez tout. Échauffez-vous sur un jardin facile, ici dans le salon. Le jardin du jour est chronométré, et on n'y joue qu'une fois.

daily-title = **Lapin Vorace** · jardin du { $day } · { $grade }
daily-first = Le jardin du jour se joue une seule fois, avec chrono. Vous débutez ? Échauffez-vous d'abord : cela prend deux minutes.
daily-over = Le jardin du { $day } est terminé, et il y en a un nouveau aujourd'hui.
daily-clock = une partie par jour, et le chrono tourne
daily-next = prochain jardin { $when }
daily-place = { $place } sur { $players } ici aujourd'hui
daily-place-then = { $place } sur { $players } ici ce jour-là
daily-fastest = votre meilleur temps en niveau { $grade }
daily-streak = 🔥 { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
daily-milestone = 🎉 Votre série atteint { $days } jours.
rest-day-earned = 🛌 Cinq victoires de suite valent un jour de repos : votre série survivra à un jour sans victoire.
rest-day-spent = 🛌 Votre jour de repos a servi, et votre série tient.
daily-overnight = commencé avant minuit : il ferme { $when }
daily-confirm-quit = **Abandonner le jardin du jour ?** Il n'y a pas de seconde partie, et la journée sera perdue.
share-result = { $points } en { $time }{ $undos ->
        [0] {""}
        [one] , avec { $undos } retour
       *[other] , avec { $undos } retours
    }
share-to-copy = Vous ne pouvez pas écrire dans ce salon, alors voici votre résultat à copier :
share-day = jardin du { $day }
share-attempts = { $attempts } essais
post-title = ### 🐇 Jardin du { $day } · { $grade }
post-intro = Déviez un jet d'eau avec des miroirs. Une partie par personne, en deux minutes environ.
post-crowd = parties : { $players } · parfaites : { $perfect }
post-usual-time = { $time } d'habitude
post-champion = 👑 **{ $name }** a gagné la semaine dernière, avec { $points }.
post-champion-by-time = 👑 **{ $name }** a gagné la semaine dernière, avec { $points }, et { $margin } d'avance sur { $second }.
post-second = { $name } en a eu { $points }.
post-second-and-third = { $name } en a eu { $points }, et { $third } { $theirs }.
post-yesterday = Hier : { $podium }
post-streak = 🔥 Série du serveur : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
reminder-on = 🔔 Rappel activé. Le message de chaque jour vous mentionnera ici, sauf si vous avez déjà joué. Il s'arrête après trois mentions sans partie, ou si vous appuyez à nouveau.
reminder-off = 🔕 Rappel désactivé. Appuyez à nouveau pour le réactiver.
archive-title = **Lapin Vorace** · vos jardins du jour
archive-lost = perdu
archive-unfinished = inachevé
archive-legend = Un jour passé reste jouable, hors classement (`*`).
archive-finders = { $players ->
        [0] Personne ici n'y a joué.
       *[other] Trouvé ici par { $found } sur { $players }.
    }
scoreboard-lost = perdu (le lapin est resté)
race-title = **Lapin Vorace** · course · { $grade }
race-open = Appuyez sur **Jouer** pour avoir votre plateau du même jardin. Les points comptent d'abord, puis le temps. Clôture { $when }.
race-last-call = ⏳ Tout le monde a fini. Clôture { $when }, sauf si quelqu'un d'autre appuie sur **Jouer**.
race-closes = clôture de la course { $when }
race-confirm-end = { $playing ->
        [0] **Terminer la course maintenant ?** Personne ne joue.
       *[other] **Terminer la course ?** Plus personne ne pourra entrer, et ceux qui jouent encore auront une dernière minute.
    }
race-ending = ⏳ La course n'accepte plus personne, et se termine { $when }.
race-ended = La course est terminée.
race-winner = ### 🏁 { $name } gagne
race-winner-forgotten = ### 🏁 La personne qui a gagné a demandé à être oubliée
race-no-winner = Le temps est écoulé, et le lapin est toujours là.
scoreboard-finished = { $players } personnes ont fini.
race-playing = En course : { $names }
race-unfinished = Hors délai : { $names }
race-awaited = On attend { $names }
match-title = **Lapin Vorace** · manche { $round } sur { $rounds } · { $grade }
match-next = Quiconque a couru peut lancer la manche suivante. Sinon, le match se termine { $when }.
match-winner = ### 🏁 { $name } gagne le match
match-tie = À égalité, le temps départage.
match-confirm-end = **Terminer le match ?** Il n'y aura plus de manche, et qui joue encore aura une dernière minute.
duel-title = **Lapin Vorace** · duel · { $grade }
duel-open = { $challenger } défie { $opponent }. Clôture { $when }.
duel-closes = clôture du duel { $when }
duel-played = { $name } a joué.
duel-called-off = Le duel a été annulé.
duel-unplayed = Personne ne gagne le duel, car un des deux camps n'a pas joué.
duel-confirm-end = **Annuler le duel ?** Il ne comptera pour personne.

## Résultats

stats-title = **{ $name }** : résultats sur ce serveur
stats-lcr = **LCR** : { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }, { $won ->
        [one] { $won } victoire
       *[other] { $won } victoires
    } (dont { $ranked } au classement) ; le hasard en donnerait { $chance }
stats-lapin = **Jardins** : joués { $games }, gagnés { $won }, parfaits { $perfect }
stats-daily = **Jardins du jour** : joués { $games }, gagnés { $won }, parfaits { $perfect }
stats-races = **Courses** : jouées { $games }, gagnées { $won }
stats-streak = **Série** : { $current } en cours, { $best } au mieux
stats-times = Un jardin du jour parfait : { $best } au mieux, { $usual } d'habitude
stats-rest-day = 🛌 un jour de repos en réserve
stats-nothing = Aucune partie terminée ici pour l'instant. `/lapin daily` ou `/lcr start` en lance une.
period-today = aujourd'hui
period-week = cette semaine
period-last-week = la semaine dernière
period-all = depuis le début
leaders-lcr = **Classement LCR** · { $period }
leaders-lcr-legend = Victoires classées : deux personnes ou plus, 3 jetons ou plus, et des dés honnêtes.
leaders-lcr-empty = Pas encore de victoire classée. Réunissez deux personnes, puis `/lcr start`.
leaders-wins = { $wins } vict.
leaders-points = { $points ->
        [one] { $points } pt
       *[other] { $points } pts
    }
leaders-lapin = **Classement Lapin Vorace** · { $period }
leaders-lapin-legend = Points par jardin parfait : facile 1, moyen 2, difficile 3, expert 4.
leaders-lapin-empty = Pas encore de jardin parfait. `/lapin new` en propose un.
leaders-daily = **Classement du jardin du jour** · { $period }
leaders-daily-legend = Chaque jour rapporte jusqu'à 100 points. Le temps passé départage.
leaders-daily-empty = Personne n'a encore fini de jardin du jour. Essayez `/lapin daily`.
forget-question = Cela efface vos résultats, séries, jardins et rappels sur tous les serveurs, et cède vos places de LCR à des CPU. C'est définitif. Si vous avez joué le jardin du jour ou une course en cours, le bot ne garde que ce fait, jusqu'à leur fin.
forget-done = C'est fait. Le bot ne garde plus rien sur vous, sauf votre participation au jardin du jour ou à une course en cours, jusqu'à leur fin.
admin-settings =
    {""}**Message du jour** : { $daily }
    {""}**Langue des plateaux** : { $language }
    {""}**Règles de LCR** : { $rules }
admin-daily-off = désactivé. `/admin setup daily: True` l'active dans ce salon.
admin-daily-on = dans { $channel } à { $hour } h ({ $zone }).
admin-next = Le prochain paraît { $when }.
admin-next-try = Ensuite, `/admin setup daily: True` réessaie, comme le bot le fera seul { $when }.
admin-resting = Il est en pause jusqu'à ce que quelqu'un joue ici au jardin du jour.
admin-last-posted = Celui du { $day } a paru.
admin-last-pending = Discord n'a pas confirmé celui du { $day }.
admin-last-missing = ⚠️ Celui du { $day } n'est pas en ligne. { $cure }
cure-permission = Donnez au bot **{ $permission }** dans les paramètres du salon.
cure-not-in-server = Ce serveur n'a que ses commandes. Invitez le bot lui-même, avec le lien de la personne qui l'héberge.
cure-not-in-thread = Il n'est pas dans ce fil privé : mentionnez-le ici pour l'ajouter.
cure-locked = Le fil est verrouillé : déverrouillez-le, ou choisissez un autre salon.
cure-blocked = L'AutoMod l'a bloqué. La modération peut voir par quelle règle, dans les paramètres d'AutoMod du serveur.
cure-deleted = Il a été supprimé. `/admin setup daily: True` republie celui du jour.
cure-other = Discord ne l'a pas permis. Réessayez, ou demandez à qui héberge le bot de lire son journal.
permission-view = Voir le salon
permission-send = Envoyer des messages
permission-send-in-threads = Envoyer des messages dans les fils
admin-at-once = tout de suite
admin-any-language = celle de la personne qui lance la partie
admin-unrank-question = Ceci efface tous les résultats de **{ $name }** sur ce serveur. C'est définitif.
admin-unrank-done = C'est fait. Ses résultats ici sont effacés.

## Aide

help-lcr =
    {""}**LCR** : gardez des jetons jusqu'au bout, et le pot est à vous.
    Lancez un dé par jeton, trois au plus. L ⬅️ passe un jeton à gauche, R ➡️ à droite, C 💰 au pot. Un point ⚪ le garde.
    { $picture }
    {""}**élimination** : sans jeton, on est hors jeu. **classique** : on revient dès qu'on en reçoit un. **joker** : un W 🃏 prend un jeton adverse, et trois prennent le pot.
    Si votre temps est écoulé, le bot lance pour vous. Hors jeu, faites un **Pronostic**.

    { $start } ouvre une table, et { $join } y prend place. Jouez avec les boutons ou { $roll }. { $show } redescend le plateau, et { $stop } arrête la partie.
help-lcr-picture =
    Ben lance L C .
    Ada ooo   ->  oooo
    Ben ooo   ->  o
    pot       ->  o
help-lapin =
    {""}**Lapin Vorace** : le jet entre en haut à gauche. Déviez-le avec des miroirs pour qu'il arrose le lapin `[R]` et sorte en bas à droite. { $learn } l'enseigne en deux minutes.
    { $picture }
    Les lettres montrent où poser le prochain miroir : ici, le bouton `a →` puis **Arroser** gagnent. On peut aussi saisir `3 2 \` (ligne, colonne, miroir) avec { $mirror }.
    Une statue coûte sa valeur, et un raté coûte un essai. Un miroir a deux faces. Un jet qui se croise perd aussitôt.

    { $new } propose un jardin. { $daily } offre une partie notée par jour, et { $race } lance une course.
welcome = Guidez un jet d'eau jusqu'à un lapin : une nouvelle énigme chaque jour. Ou lancez les dés avec tout le salon.
help-more = Choisissez un jeu dans { $help } pour ses règles. { $stats } et { $leaderboard } montrent les résultats.
help-describe = Avec un lecteur d'écran, { $describe } décrit en mots tout jardin ou toute leçon.
help-data = Le bot garde votre identifiant Discord, votre pseudo, vos parties et vos résultats, et ne lit aucun message. { $forget } efface tout.

## Refus

refuse-game-gone = Cette partie n'existe plus. Lancez-en une autre avec `/lcr start` ou `/lapin new`.
refuse-game-over = Cette partie est finie. Lancez-en une autre avec `/lcr start` ou `/lapin new`.
refuse-clash = `{ $one }` et `{ $other }` ne vont pas ensemble. Retirez l'un des deux.
refuse-range = `{ $option }` doit être entre { $least } et { $most }.
refuse-too-fast = Cela fait beaucoup de demandes d'un coup. Réessayez { $when }.
refuse-busy = Le bot est très occupé : rien n'a changé. Réessayez dans quelques secondes.
refuse-too-many-games = Le bot héberge autant de parties qu'il le peut. Réessayez dans quelques minutes.
refuse-servers-only = Les classements et les résultats des autres se consultent sur un serveur. Vos propres `/stats` fonctionnent ici.
refuse-may-not-write = Vous ne pouvez pas écrire dans ce salon, donc le bot n'y publiera rien pour vous. Jouez dans un autre salon, ou en MP avec le bot.
refuse-unknown-command = Le bot ne connaît pas cette commande ou cette valeur. Rechargez Discord, et choisissez-la de nouveau dans la liste.
refuse-option = Le bot ne peut pas lire l'une de ces options ({ $reason }). Rechargez Discord, et choisissez de nouveau la commande dans la liste.
refuse-no-lcr = Il n'y a pas de partie de LCR dans ce salon. `/lcr start` en ouvre une.
refuse-lcr-here = Ce salon a déjà une partie de LCR. `/lcr join` la rejoint et `/lcr show` la redescend ; si personne ne joue, vous pourrez la remplacer { $when }.
refuse-not-seated = Vous n'avez pas de place à cette table. **Rejoindre** vous en donne une, pour la revanche si la partie a commencé.
refuse-already-seated = Vous avez déjà une place à cette table.
refuse-already-waiting = Vous attendez déjà la revanche. `/lcr leave` vous retire de la liste.
refuse-table-full = La table est complète, avec 25 places. Retirez un CPU, ou jouez dans un autre salon.
refuse-too-few = Il faut au moins deux joueurs. Attendez quelqu'un, ou appuyez sur **Ajouter un CPU**.
refuse-no-cpu = Il n'y a aucun CPU à retirer.
refuse-host-only = Pour l'instant, c'est réservé à l'hôte. Toute la table le pourra { $when }.
refuse-not-started = La partie n'a pas commencé. L'hôte appuie sur **Démarrer**.
refuse-not-your-turn = Ce n'est pas votre tour : c'est à { $name } de lancer.
refuse-pick-pending = { $name } doit d'abord choisir, sur le plateau, à qui prendre un jeton.
refuse-nothing-to-take = Cette place n'a aucun jeton à prendre. Choisissez-en une autre.
refuse-knocked-out = Vous n'êtes plus en jeu, mais gardez votre place pour la revanche. En attendant, faites un **Pronostic**, ou appuyez sur **Continuer** au tour d'un CPU.
refuse-still-in = Vous êtes encore en jeu. Les pronostics sont pour le public et les personnes éliminées.
refuse-already-predicted = Vous avez déjà fait votre pronostic pour cette partie.
refuse-too-many-predictions = Cette partie a fait le plein de pronostics. Essayez à la suivante.
refuse-not-a-candidate = Cette place n'est plus en jeu. Appuyez de nouveau sur **Pronostic**, et choisissez-en une autre.
refuse-may-not-stop = Seuls l'hôte et la modération peuvent arrêter cette partie. Si personne ne joue, tout le monde le pourra { $when }.
refuse-timer = `timer` va de 5 à 600 secondes, ou vaut 0 pour jouer sans limite.
refuse-face = La face { $place } de `faces` est { $piece }. Utilisez L, C, R et des points, comme dans `LCR...`.
refuse-face-count = Un dé a de 2 à 20 faces, et `faces` en donne { $count }. Essayez `LCR...`.
refuse-no-center = Il faut un C dans `faces`, sinon aucun jeton ne quitte le jeu. Essayez `LCR...`.
refuse-no-garden = Vous n'avez pas de jardin dans ce salon. `/lapin new` en propose un.
refuse-garden-here = Vous avez déjà un jardin ici. `/lapin show` le redescend, et `/lapin quit` y met fin.
refuse-shared-garden-here = Ce salon a déjà un jardin ouvert à tous. Jouez-y, ou retirez `together` ; si personne ne joue, vous pourrez le remplacer { $when }.
refuse-not-your-garden = C'est le jardin de { $name }. `/lapin new` vous donne le vôtre.
refuse-may-not-quit = Seuls { $name } et la modération peuvent abandonner ce jardin. `/lapin new` vous donne le vôtre.
refuse-outside = La ligne { $row }, colonne { $column } est hors du jardin. Les lignes vont de 1 à { $rows }, et les colonnes de 1 à { $columns }.
refuse-on-rabbit = La ligne { $row }, colonne { $column } est occupée par le lapin. Choisissez une case vide.
refuse-on-statue = La ligne { $row }, colonne { $column } est occupée par la statue { $value }. Choisissez une case vide.
refuse-no-mirrors-left = Il ne reste pas assez de miroirs : ce jardin en a { $mirrors }. Reprenez-en un d'abord.
refuse-too-long = Cela dépasse 1 000 caractères. Faites plus court.
refuse-unreadable = Impossible de lire { $piece }. Écrivez la ligne, la colonne, puis le miroir : `1 2 \` ou `1 2 \, 6 2 /`.
refuse-unclear = { $piece } n'est pas clair. Écrivez la ligne, la colonne, puis le miroir : `1 2 \` ou `1 2 \, 6 2 /`.
refuse-letter = Les lettres servent aux boutons. `{ $letter }` est en ligne { $row }, colonne { $column } : tapez donc `{ $row } { $column } \` ou `{ $row } { $column } /`.
refuse-letter-unknown = Les lettres servent aux boutons. Tapez la ligne, la colonne, puis le miroir, comme `1 2 \`.
refuse-both-slants = La ligne { $row }, colonne { $column } reçoit à la fois `/` et `\`. Gardez-en un, comme dans `1 2 \`.
refuse-nothing-typed = Dites où : la ligne, la colonne, puis le miroir, comme dans `1 2 \`.
refuse-overtaken = Quelqu'un a joué pendant votre saisie, qui aurait effacé son coup. Regardez le plateau, puis appuyez sur **Saisir** : votre texte y est toujours.
refuse-no-mirror-at = Il n'y a pas de miroir en ligne { $row }, colonne { $column }. Donnez d'abord la ligne, comme dans `1 2`.
refuse-no-mirror-placed = Posez un miroir avant d'arroser, avec une flèche ou `/lapin mirror 1 2 \`.
refuse-nothing-to-undo = Il n'y a rien à annuler.
refuse-no-challenge-hints = Le jardin du jour et les courses n'ont pas d'indices. Entraînez-vous avec `/lapin new`.
refuse-code = Ce n'est pas un code de jardin : { $reason }. En voici un : `6x5-dbcccebccdbbee`.
code-not-found = il faut une taille, un tiret, puis des lettres
code-several = il y en a plusieurs
code-size = les lignes et les colonnes vont de 3 à 16
code-length = il faut { $expected } lettres après le tiret, et il y en a { $found }
code-outside = { $piece } est hors du jardin
code-shared = { $piece } met deux choses sur la même case
refuse-unwinnable = Ce jardin est impossible : aucun trajet n'arrose le lapin et n'atteint la sortie. Vérifiez le code, ou retirez-le pour un nouveau jardin.
refuse-unsolved = Aucun trajet gagnant n'a été trouvé à temps pour ce jardin. Essayez un autre code, ou retirez-le pour un nouveau jardin.
refuse-not-dealt = Aucun jardin digne de ce niveau n'a été trouvé à temps. Redemandez.
refuse-still-playing = Finissez d'abord ce jardin.
refuse-already-shared = Vous avez déjà partagé cette partie ici. Un nouveau jardin vous attend demain.
refuse-challenge-open = Ce jardin est celui du jour, ou celui d'une course. Son code marchera après la clôture.
refuse-played-today = Vous avez déjà joué aujourd'hui. Le prochain jardin arrive { $when }.
refuse-race-here = Ce salon a déjà une course : appuyez sur son bouton **Jouer**. Clôture { $when }.
refuse-race-full = Cette course est complète, avec 100 personnes. Lancez-en une dans un autre salon avec `/lapin race`.
refuse-race-ending = Cette course n'accepte plus personne. Elle se termine { $when } ; vous pourrez alors en lancer une autre.
refuse-raced-already = Vous avez déjà couru cette course. Rejoignez la suivante.
refuse-may-not-end = Seuls la personne qui a lancé la course et les modérateurs peuvent la terminer.
refuse-not-a-racer = Il faut avoir couru dans ce match pour lancer la manche suivante. Vous pourrez alors appuyer sur **Jouer**, vous aussi.
refuse-not-your-duel = Ce duel oppose deux autres personnes. `/lapin duel` lance le vôtre.
refuse-duel-in-dm = Un duel est publié pour deux personnes : lancez-le sur un serveur que vous avez en commun.
refuse-duel-self = Vous ne pouvez pas vous défier vous-même. Choisissez quelqu'un d'autre, ou essayez `/lapin new`.
refuse-duel-bot = Un bot ne peut pas jouer un duel. Choisissez une personne.
refuse-duel-open = Vous avez déjà un duel en cours ensemble. Clôture { $when }.
refuse-too-many-duels = Vous avez lancé { $most } duels qui sont encore ouverts. Finissez-en un, ou appuyez sur son bouton **Terminer**.
refuse-duel-under-way = Les deux camps ont commencé : le duel ira à son terme.
refuse-answer-sealed = Des parties comptent encore sur ce jardin. Sa solution sera visible { $when }.
refuse-no-daily-that-day = Il n'y a pas eu de jardin ce jour-là, car le bot ne tournait pas. `/lapin daily` ouvre celui du jour.
refuse-too-many-reminders = Ce serveur a déjà { $most } rappels, ce qui est le maximum. Activez plutôt les notifications de ce salon.
refuse-cannot-post = Le bot ne peut pas publier ici, rien n'a donc changé. { $cure }
refuse-admins-only = Il faut pour cela la permission Gérer le serveur, sur un serveur.

## Le terminal

terminal-welcome = Bienvenue dans mon jeu extraordinaire
terminal-statues = Combien de statues dois-je placer ?
terminal-mirrors = Combien de miroirs voulez-vous ?
terminal-good-luck =
    Bonne chance pour chasser le lapin, vous avez { $mirrors } miroirs pour cette partie.
    Et voici votre jardin du jour :
terminal-menu =
    Que voulez-vous faire ?
    1 : ouvrir l'eau
    2 : ajouter un miroir
    3 : quitter le jeu
terminal-row = Sur quelle ligne voulez-vous ajouter un miroir ?
terminal-column = Dans quelle colonne voulez-vous ajouter un miroir ?
terminal-slant = Quel miroir voulez-vous ajouter, / ou \ ?
terminal-won = Félicitations, votre score est de { $score }
terminal-lost = { $mishap } Perdu, votre score est de { $score }
terminal-try-again = { $mishap } Réessayez, vous récupérez tous vos miroirs.
terminal-no-mirrors-left = Il ne vous reste aucun miroir. Remplacez-en un, ou ouvrez l'eau.
terminal-not-a-mirror = Répondez / ou \.
terminal-range = Répondez par un nombre de { $least } à { $most }.
terminal-goodbye = Au revoir.
terminal-name = Nom du joueur { $number } (Entrée s'il n'y en a plus) :
terminal-cpus = Combien de CPU ?
terminal-enter = À { $name } de lancer. Appuyez sur Entrée pour continuer.
terminal-take = À quelle place prendre un jeton ?
terminal-not-an-opponent = Répondez par l'un des numéros ci-dessus.
terminal-winner = { $name } gagne et ramasse { $chips ->
        [one] { $chips } jeton
       *[other] { $chips } jetons
    }, après { $throws ->
        [one] { $throws } lancer
       *[other] { $throws } lancers
    }.

## Commandes : 100 caractères au plus. Un choix commence par son mot anglais.

command-lcr = LCR, un jeu de dés pour le salon
command-lcr-start = Ouvrir une table dont vous êtes l'hôte
command-lcr-start-cpus = Combien de CPU installer
command-lcr-start-chips = Les jetons de chacun au départ ; non classée en dessous de 3
command-lcr-start-rules = Les règles à suivre
command-lcr-start-dice = Combien de dés par tour
command-lcr-start-faces = Le dé de tous : 2 à 20 faces parmi L, C, R et le point, comme LCR... (non classée)
command-lcr-start-cheat = L'hôte lance un dé pipé, au vu de tous (non classée)
command-lcr-start-timer = Secondes par tour : de 5 à 600, ou 0 sans limite
command-lcr-start-seed = Même graine et mêmes joueurs, même partie (non classée)
command-lcr-join = Prendre une place, reprendre la vôtre, ou attendre la revanche
command-lcr-leave = Quitter la table ; en cours de partie, un CPU vous remplace
command-lcr-roll = Lancer à votre tour, faire jouer un CPU, ou démarrer la partie
command-lcr-show = Republier le plateau en bas du salon
command-lcr-odds = Les chances de victoire de chacun à partir d'ici
command-lcr-stop = Arrêter la partie sans résultat
command-lapin = Lapin Vorace, un casse-tête de miroirs, de jet d'eau et de lapin
command-lapin-new = Créer un jardin
command-lapin-new-statues = Le nombre de statues, donc de lignes (non classée)
command-lapin-new-mirrors = Le nombre de miroirs, donc de colonnes (non classée)
command-lapin-new-difficulty = Une taille et un niveau prédéfinis ; facile par défaut
command-lapin-new-garden = Le code d'un jardin, comme 6x5-dbcccebccdbbee (non classée)
command-lapin-new-together = Laisser jouer tout le salon (non classée)
command-lapin-mirror = Poser un ou plusieurs miroirs
command-lapin-mirror-at = Ligne, colonne, puis / ou \ (ou f ou b). Par exemple : 1 2 \, 6 2 b
command-lapin-remove = Reprendre un miroir
command-lapin-remove-at = Ligne et colonne. Par exemple : 1 2
command-lapin-fire = Ouvrir l'eau
command-lapin-undo = Annuler la dernière pose
command-lapin-hint = Un indice, puis le prochain bouton à presser (non classée)
command-lapin-show = Republier votre jardin en bas du salon
command-lapin-quit = Abandonner, et voir le meilleur trajet
command-lapin-describe = Votre jardin en phrases, pour les lecteurs d'écran
command-lapin-daily = Jouer le jardin du jour, le même pour tous
command-lapin-daily-days_ago = Un jour passé, jusqu'à 30 jours en arrière (non classée)
command-lapin-race = Faire la course avec le salon sur un même jardin
command-lapin-race-difficulty = Le niveau ; moyen par défaut
command-lapin-race-minutes = Sa durée ; par défaut, jusqu'à ce que tout le monde ait fini, ou 5 minutes
command-lapin-race-rounds = Le nombre de jardins, jusqu'à 7 ; plusieurs font un match
command-lapin-duel = Défier une personne sur un jardin, à jouer dans les 24 heures
command-lapin-duel-opponent = La personne à défier
command-lapin-duel-difficulty = La difficulté ; moyenne par défaut
command-lapin-learn = Apprendre le jeu en six tout petits jardins
command-lapin-learn-lesson = La leçon de départ, de 1 à 6
command-lapin-archive = Vos 25 derniers jardins du jour, et un menu pour en ouvrir un
command-stats = Les résultats d'un joueur sur ce serveur
command-stats-player = De qui ; les vôtres par défaut
command-leaderboard = Les meilleurs joueurs de ce serveur
command-leaderboard-game = Quel jeu ; le jardin du jour par défaut
command-leaderboard-period = Sur quelle période ; cette semaine par défaut
command-help = Comment jouer, et ce que garde le bot
command-help-game = Le jeu à expliquer
command-forget = Effacer tout ce que le bot garde sur vous
command-admin = Les réglages de ce serveur
command-admin-setup = Changer les réglages, ou les voir sans option
command-admin-setup-daily = Publier chaque jour le jardin du jour dans ce salon
command-admin-setup-hour = L'heure de ce message, dans le fuseau du bot ; 9 au départ
command-admin-setup-language = La langue des plateaux publics
command-admin-setup-rules = Les règles de LCR quand /lcr start ne précise rien
command-admin-unrank = Effacer les résultats d'un membre sur ce serveur
command-admin-unrank-player = De qui
choice-knockout = knockout : sans jeton, on est hors jeu
choice-classic = classic : on revient en recevant un jeton
choice-wild = wild : classique, et un W prend des jetons
choice-three = three : un par jeton, trois au plus
choice-all-dice = all : un par jeton, sans limite
choice-easy = easy : facile, 6 sur 5, quelques virages
choice-medium = medium : moyen, 7 sur 7, et le trajet évident échoue
choice-hard = hard : difficile, 9 sur 8, avec deux lapins
choice-expert = expert : 9 sur 8, avec deux lapins et toutes les astuces
choice-lcr = lcr : le jeu de dés
choice-lapin = lapin : le casse-tête du jardin
choice-daily = daily : le jardin du jour
choice-today = today : aujourd'hui
choice-week = week : depuis lundi
choice-all-time = all : depuis le début
choice-last-week = last week : la semaine dernière
choice-language-auto = auto : celle de la personne qui lance la partie
