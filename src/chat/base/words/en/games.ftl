# What is said about any game.

list-separator = {", "}
and-more = …and { $count } more
title = { $game } ({ $details })
terms-rated = rated
terms-casual = casual
terms-takebacks = takebacks by agreement
terms-free-takebacks = takebacks at will
terms-no-takebacks = no takebacks
terms-vacation = vacations stop the clock
terms-no-vacation = no vacations
terms-private = only you see it
goal-hive = 🎯 To win, surround the other queen bee on all six sides.
goal-nightwatch = 🎯 The most points win. A full row, column or corner block scores if its races, weapons or faiths are all alike or all different.
person = { $name }
seat-number = Player { $number }
stand-in = { $name }'s stand-in
points = { $points } { $points ->
        [one] point
       *[other] points
    }

## Announcements

proposed = { $name } wants to play { $game }.
proposed-by-nobody = A game of { $game } is waiting for its players.
invited = { $names }: do you accept?
open-seats = { $count ->
        [one] One seat is open.
       *[other] { $count } seats are open.
    }
joined = { $name } has joined.
unrated-now = With computers playing, the game is not rated.
moves-left-out = More moves came first than fit here.
declined-seat = { $name } declined, and their seat is open.
gave-up-seat = { $name } left, and their seat is open.
seating = Seats: { $seats }.
seat-open = open
seated = { $name } ({ $seat })
started = { $game } begins: { $players }.
resigned = { $name } resigned.
left-to-stand-in = { $departed } They rank last, and a stand-in plays out the seat.
may-come-back = { $name }: you can take the seat back, still ranking last.
returned = { $name } took their seat back, and still ranks last.
declined = { $name } declined the challenge.
withdrawn = { $name } withdrew their challenge (game { $number }).
aborted-left = { $name } left before the game was under way.
won = 🏆 { $name } wins!
drawn = 🤝 The game is a draw.
placed = {"#"}{ $place } { $name }
placed-last-for-leaving = last for leaving, whatever the score
rating-change = rating { $before } → { $after } ({ $change })
unrated-casual = Not rated: it was a casual game.

## Buttons

button-accept = Accept
button-accept-or-join = Accept or join
button-join = Join
button-decline = Decline
button-confirm = Confirm
button-cancel = Cancel
button-move = Move
button-move-cards = Move
button-come-back = Take my seat back
button-next-game = Next: { $game } with { $names }
button-back = Back
button-more = More
button-resign = Resign
button-offer-draw = Offer a draw
button-ask-undo = Ask for a takeback
button-take-back = Take back
button-rules = Rules
button-fill-seats = Start with computers

## Private answers

done = Done.
done-queued = It will be posted after the messages that its channel is still owed.
done-elsewhere = It is announced in { $channel }.
played = Done: your move is played.
played-again = It is your turn again.
played-waiting = { $count ->
        [0] No other game is waiting for you.
        [one] One other game is waiting for you.
       *[other] { $count } other games are waiting for you.
    }
pick-plays-at-once = This tap plays the move, unless there is something to check first.
cancelled = Cancelled. Nothing has changed.
to-move = To move: { $names }
your-score = Your score: { $points }
confirm-abort = Call this game off? It is not under way yet, so nobody's rating changes.
confirm-forfeit = Give up this game? It is not under way yet, so you forfeit its point in the event, and your rating does not change. If you make no move in any game of a round, or of a league, you are withdrawn.
confirm-leave-ruled = Give up this game? It is not under way yet, so your rating does not change. In the event, the organiser's ruling on it stands.
button-leave-other = Game { $number } instead ({ $game })
confirm-leave = Leave this game? You will rank last, and a stand-in will play out your seat.
confirm-resign = Resign this game? It counts as a loss.
confirm-resign-private = Resign this game? You can still review it, and start another.
confirm-give-up-seat = Give up your seat? The game has not started, so someone else can take it.
leaving-changed = ⚠️ The game has moved on since I asked, so you have not left it.
record-attached = Here is the record of game { $number }.
export-queen-first = MzingaViewer cannot open it, since it does not allow a queen as a first move.
record-is-secret = The record shows the order of the deck, so it is given out once the game is over.

## Refusals

no-game = There is no game here. Start one from `/home`, or with `/play`.
level-without-computers = A `level` is for computers, and these options give no seat to one.
no-such-game = There is no game { $number } in this server.
plays-elsewhere = You are not playing here. { $count ->
        [one] Your game is in
       *[other] Your games are in
    } { $channels }.
channel-busy = There is already a game here, and no thread can be opened for another. Finish it first, or play in another channel.
challenged-self = You cannot challenge yourself. Name someone else, or leave the seat open.
challenged-bot = A bot account cannot play. Name a person, leave the seat open, or choose a computer level.
invited-twice = You named the same person twice.
too-many-players = You named more players than the game has seats. You and any computers count too.
already-seated = You already have a seat in this game.
not-invited = That invitation is for someone else.
already-started = This game has already started, and its seats are full.
no-open-seat = This game has no open seat.
not-started = This game has not started: it is still waiting for players.
game-over = This game is over.
number-reused = What that button was for has been lost, since my data was restored from a backup. `/games` shows your games as they stand.
game-aborted = This game was aborted, and has no result.
not-a-player = You are not playing in this game.
not-the-starter = Only whoever opened this game can do that.
has-left = You have left this game, and a stand-in has your seat.
has-left-for-now = You ran out of time, and a stand-in has your seat. `/join` takes it back.
not-your-turn = It is not your turn.
not-your-turn-but = It is not your turn. The game is waiting for { $names }.
stale = That is from an earlier turn, so this changed nothing. Use the newest board.
unknown-request = I do not know that command or button. Reload Discord, and try again.
old-button = That button is out of date, and changed nothing. This is how the game stands.
storage-failed = I could not reach my storage, so that was probably not saved. Your game is safe. Try again in a moment; if it goes on, tell whoever runs the bot.
apology = Something went wrong on my side. Your game is safe: check `/board`, and try again.
busy = I am still working on your last request. Try this one again when that is done.
double-tap = That looked like a double tap, so I took only the first.
plan-was-cleared = Your plan is cleared, since the game went another way.

## Terms that cannot apply

unmet-rated = ⚠️ The game is not rated: only a new game between people, with no hints, can be.
unmet-clock = ⚠️ A private game has no clock.
unmet-takebacks = ⚠️ Night Watch has no takebacks.
unmet-vacation = ⚠️ A vacation does not stop this game: it stops only clocks of a day or more.
unmet-thread = ⚠️ The game has no thread: only a public game in a text channel can have one.
unmet-no-thread = ⚠️ The game has a thread all the same, since this channel is the lobby or already has a game.

## Continuing from a record

terms-continued = continued from a record, unrated
unrated-continued = Not rated: it was continued from a record.
upload-failed = I could not download that file. Please try again.
upload-too-large = That file is larger than 1 MB. A record of one game is far smaller.
upload-several = That file holds more than one game. Upload just the one that you want.
upload-finished = That game has already ended, so there is nothing to continue.
upload-other-game = That is not a record of { $game }.
upload-other-expansions = That record has other expansions than you chose: { $own }. Leave the option out to continue it.
upload-other-opening = In that record a queen is placed first, which the tournament opening forbids. Leave the option out to continue it.
record-unknown-format = I found no game in that file. I can read a UHP game string, BoardSpace SGF and PGN.
record-other-game = { $name } is a different game, which I do not play.
record-too-long = That game has more than { $turns } turns.
record-bad-notation = That is not notation that I can read.
record-unbalanced = A comment or a variation is not closed, or was never opened.
record-black-first = Black moves first in this game, and I can read only games that White begins.
record-edit-mode = Pieces were set down in BoardSpace's edit mode, so no series of moves leads to the position.
record-at-move = The record goes wrong at move { $number } ({ $text }). { $reason }
record-at-line = The record goes wrong on line { $number } ({ $text }). { $reason }

## Games with no result

aborted = { $why } The game is aborted, and is not rated.
expired = The seats of { $name }'s challenge were not filled in time.
aborted-timed-out = { $name } ran out of time before the game was under way.
aborted-deserted = Everyone ran out of time.
aborted-no-room = I could not open a thread, and this channel has another game.
aborted-channel-unusable = I could not post in this channel for 90 days.

## Computer opponents

computer = Computer ({ $level })
computer-numbered = Computer { $number } ({ $level })
terms-computer = unrated
unrated-computer = Not rated: a computer played.
button-hint = Hint
hint = 💡 { $preview }
no-hints = You have no hints left in this game, or were given none.
terms-hints = { $count } { $count ->
        [one] hint
       *[other] hints
    } for { $seats }
hints-left = The others will see that you took a hint. Hints left: { $count }.
hint-taken = 💡 { $name } took a hint, and has { $count } left.
unmet-hints = ⚠️ Hints are given to other people. Against computers alone, you have as many as you like.
level-beaten = Highest beaten, of { $levels } levels: { $level }
level-named = Level { $number } ({ $name })
level-not-counted = Only games that are known to have had no hint and no takeback count towards your level. This one does not count.
button-next-level = Next: { $level }
private-is-solo = A private game is against computers alone, so it can have no opponent and no open seat.
private-resumed = You already have this game going. To start another, finish it, or resign it under **More**.
