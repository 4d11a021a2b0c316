# Reviews and animations.

command-review = Have the engine review a finished game: chances, accuracy and turning points
    .name = review
    .number = The game's number, if it is not this channel's last
    .record = A game from elsewhere: a UHP game string, SGF, PGN or a Night Watch record
choice-gif = GIF, a frame a move
animation = Here is the game, move by move ({ $moves } { $moves ->
        [one] move
       *[other] moves
    }).
animation-too-long = An animation can have up to { $most } moves, and this game has more.
just-begun = You have just begun that game. See { $channel }.

## Refusals

review-still-live = That game is still going on. The engine looks only at games that are over.
review-no-moves = That game has no move to show.
review-which = No game has been played here. Give a game's `number`, or upload a `record`.
review-too-long = I review games of up to { $most } moves, and that one has more.
review-one-at-a-time = I am still reviewing another game for you. Ask for this one when that is done.

## The summary

button-review = Review
button-refresh = Refresh
button-summary = Summary
button-step-through = Step through
button-animation = Animation
button-turning-point = { $number }. Move { $turn }
button-move-number = Move { $turn }
review-game = 📈 **Review of game { $number }**
review-upload = 📈 **Review of your upload**
review-progress = { $bar } { $done } of { $length } moves
    The review will appear here. If this stops moving, press Refresh.
review-waiting = Your review is number { $place } in line.
    It will appear here. If this stops moving, press Refresh.
mark-inaccuracy = Inaccuracy
mark-mistake = Mistake
mark-blunder = Blunder
mark-missed-win = Missed win
review-accuracy = { $name }: { $percent }% accurate
review-no-accuracy = { $name }: too few moves while the game was open to give an accuracy
review-until-leaving = left the game, and is judged only until then
review-or-stand-in = { $name } or their stand-in
review-marks = { $mark } ×{ $count }
review-turning-points = { $count ->
        [0] I found no turning point.
        [one] One turning point. Tap it, and look for a better move:
       *[other] Turning points. Tap one, and look for a better move:
    }
review-turning-point = { $number }. Move { $turn }, { $name }: { $mark }, { $best }% → { $played }%
review-costliest = { $name } slipped a little at a time, and most at move { $turn }: { $best }% → { $played }%
review-in-sight = -# Each move is judged only by the cards that were in sight then.
review-graph = A graph of each player's chances, here { $stride ->
        [one] after each move
       *[other] every { $stride } moves
    }.
    { $lines }

## One move

button-improve = Find a better move
button-show-why = Show why
button-better-line = The better line
button-engine-move = Engine's move
button-played-move = The move played
button-next-turning-point = Next turning point
review-move = Move { $turn } of { $length }
review-chances = Chances: { $chances }
review-marked = {""}**{ $mark }.** The engine's move would have left { $name } { $best }%.
review-as-good = The engine finds nothing better.
review-wins = This wins by force.
review-lost = By now every move loses by force.
review-not-judged = This move is not judged, since its player had left the game.
review-had-a-win = The engine's move would have won by force.
review-no-difference = The engine's move would have made little difference.
review-wins-later = This wins by force too, but the engine's move wins sooner.
review-unmarked = The engine's move would have left { $name } { $best }%.
review-played = 🔴 At move { $turn }, { $name } played: { $play }
review-left-marked = **{ $mark }:** it left a chance of { $percent }%.
review-left = It left a chance of { $percent }%.
review-find-better = {""}**Find a better move.** The engine's leaves { $best }%.
review-find-win = **Find the forced win.**
review-same-move = ❌ That is the move that was played.
review-not-enough = 🟡 Yours leaves { $percent }%, which is better than the move played, but there is a stronger one.
    { $play }
review-no-better = ❌ Yours leaves { $percent }%, which is no better.
    { $play }
review-found-as-good = ✅ Yours is about as good as the engine's. It leaves about { $percent }%.
    { $play }
review-found-best = ✅ You found the engine's move.
review-best = 🟢 **The engine's move** leaves { $percent }%: { $play }
why-played = 🔴 **Move { $turn } as played** leaves { $name } { $percent }%. The engine would go on like this.
why-best = 🟢 **A better move { $turn }** leaves { $name } { $percent }%. The engine would go on like this.
why-turn = `{ $number }/{ $length }` { $name }: { $play }

## Reasons. A fact is a clause, which follows one of the three texts that take it.

reason-wins = The engine's move { $moves ->
        [1] wins at once.
       *[other] wins in { $moves } moves, against any defence.
    }
reason-allows-win = The move played lets { $colour } win { $moves ->
        [1] at once.
       *[other] in { $moves } moves, against any defence.
    }
reason-played = { $turns ->
        [1] After the move played,
        [2] After the move played and the engine's reply,
       *[other] In the line after the move played,
    } { $fact }.
reason-best = { $turns ->
        [1] After the engine's move,
       *[other] In the line after the engine's move,
    } { $fact }.
reason-now = Now { $fact }.
fact-queen-trapped = { $queen } cannot move, or be thrown clear
fact-queen-surrounded = { $queen } is surrounded
fact-pillbug-shut-down = { $colour } can no longer throw their own queen
fact-pillbug-guards = { $colour } can throw their own queen
fact-queen-crowded = { $queen } is closed in on { $count } of her six sides
fact-queen-eased = { $queen } has more room, with { $count } of her six sides taken
fact-no-room = { $colour } has no room left to place a piece
fact-covered = { $piece } is covered, and cannot move
fact-pinned = { $piece } is pinned, and cannot move
fact-blocked = { $piece } has nowhere to move
fact-freed = { $piece } is free to move
reason-scores = The engine's move scores { $points } now, where the move played scored { $played }.
reason-sets-up = In the line after the engine's move, the player's next card scores { $points } on { $cell }.
reason-allows-points = In the line after the move played, the next player scores { $points }.
reason-spoils = The move played spoils { $area }, where no trait can then match.

## Exploring and playing on

button-engine-on = Ask the engine
button-engine-off = Hide the engine
button-play-on = Play on
button-play-as = Take { $side } instead
opinion = 🤖 { $colour }'s chance is { $percent }%. The engine would play: { $play }
opinion-wins = 🤖 { $colour } wins in { $moves }: { $play }
review-play-on = Play on from here as **{ $side }**, with { $mover } to move? Choosing the computer's level starts a new, unrated game that others can see.
