# Events: leagues, knock-outs and Swiss tournaments.

## Commands

command-event = Leagues, knock-outs and Swiss tournaments
    .name = event
command-event-create = Open an event in this channel (for admins and organisers)
    .name = create
    .name-option = What it is called
    .game = Which game
    .format = How its players are paired
    .clock = Time per move (3d), or a bank (3d+1d). Default: 14d+0, so that a round has an end date
    .rated = { command-play-hive.rated }
    .expansions = Hive: extra pieces
    .opening = Hive: whether the queen may come first (default: no)
    .players = Night Watch, in a Swiss: how many sit at a table (default: 2)
    .games = Games a pairing (default: 2, with the seats swapped, or 1 at a larger table)
    .rounds = Swiss: how many rounds (default: enough for the field)
    .division = League: about how many play in a division (default: 6)
    .seats = The most entrants (default: 256)
    .starts = In how many days it starts by itself (default: 7)
    .repeat = League: open the next season by itself, with promotion and relegation
    .takebacks = Hive: whether a move may be taken back by agreement (default: no)
    .vacation = Whether a vacation stops the clock (default: no)
    .seeds = A CSV file of usernames, the top seed first (default: by rating)
command-event-join = Enter an event
    .name = join
    .event = Which event, if it is not this channel's
command-event-leave = Leave an event
    .name = leave
    .event = { command-event-join.event }
command-event-show = Show an event's table, your games, and who is being waited for
    .name = show
    .event = { command-event-join.event }
command-event-list = List this server's events
    .name = list
command-event-export = Get an event's games and standings as CSV files
    .name = export
    .event = { command-event-join.event }
command-event-start = Start an event now (for admins and organisers)
    .name = start
    .event = { command-event-join.event }
command-event-cancel = Cancel an event (for admins and organisers)
    .name = cancel
    .event = { command-event-join.event }
command-event-remove = Take a player out of an event (for admins and organisers)
    .name = remove
    .player = Whom to take out
    .event = { command-event-join.event }
command-event-result = Rule on what an event's game scores (for admins and organisers)
    .name = result
    .outcome = What it is to count as
    .number = The game's number, if it is not this thread's
    .player = The winner, for a win
command-admin-organisers = Choose the role that may run events, as admins can
    .name = organisers
    .role = The role. Without one, only admins may
option-name = name
option-format = format
option-rounds = rounds
option-division = division
option-seats = seats
option-starts = starts
option-repeat = repeat
option-seeds = seeds
option-event = event
option-outcome = outcome
option-role = role
choice-events = Events
choice-league = League
choice-knockout = Knock-out
choice-swiss = Swiss
choice-win = A win for one player
choice-draw = A draw
choice-forfeit = No points for anyone
choice-played = As played: undo the ruling
admin-set-organisers = { $admin } let { $role } run events, as admins can.
admin-set-no-organisers = { $admin } left the running of events to admins alone.

## The card

event-number = Event #{ $number }
event-season = { $name }, season { $season }
event-closed = { $name } (over)
event-pairing = { $games ->
        [one] one game a pairing
       *[other] two games a pairing, with the seats swapped
    }
event-rounds = { $rounds ->
        [0] with as many rounds as the field needs
        [1] over one round
       *[other] over { $rounds } rounds
    }
event-terms-league = **League**: all play all at once, in divisions of about { $size }, with { event-pairing }. Ties go by head-to-head, then Sonneborn-Berger, then wins as second player.
event-terms-knockout = **Knock-out**: { event-pairing }. A tied match is played once more, and then the higher seed goes on.
event-terms-swiss = **Swiss** { event-rounds }: { event-pairing }. A bye counts as winning the round. Ties go by Buchholz, then Sonneborn-Berger.
event-terms-tables = **Swiss** { event-rounds }: tables of up to { $size } play { $games ->
        [one] one game
       *[other] two games
    }, and you score the share of your rivals that you outrank. Ties go by Buchholz, then Sonneborn-Berger.
event-terms-repeats = The next season opens by itself: two go up and two go down (one in small divisions), and newcomers start at the bottom.
event-terms-absence = No first move within { $time } forfeits the game. Missing all of a round's games withdraws you.
event-terms-absence-league = No first move within { $time } forfeits the game. Missing all of your games withdraws you.
event-starts = It starts { $when }.
event-carried-over = Those who played last season are entered by themselves. Leaving gives up one's place in the divisions.
event-entrants = Entrants: { $count } (it needs { $least }, and takes up to { $most })
event-players = { $count } { $count ->
        [one] player
       *[other] players
    }
event-under-way = Under way
event-round-of = Round { $round } of { $rounds }
event-games-left = { $count } { $count ->
        [one] game
       *[other] games
    } open
event-late-entry = You can still join, until the end of round { $round }.
event-stall-threads = ⏸️ { $count ->
        [one] One game is
       *[other] { $count } games are
    } waiting, since Discord allows this server no more active threads. They start as others finish or are archived, and no clock runs until then.
event-stall-forbidden = ⏸️ { $count ->
        [one] One game is
       *[other] { $count } games are
    } waiting, since Discord will not let me open a thread here. An admin should check that I have **Create Public Threads**. I try again every few minutes, and no clock runs until then.
event-is-over = The event is over.
event-is-cancelled = The event was cancelled.
event-division-winner = 🏅 Division { $number }: { $text }
event-no-podium = There is no podium, since its places went to people who never played or were removed.
button-event-leave = Leave
button-event-mine = My games
button-event-show = Show the event
event-menu = Show an event…
event-menu-pages = Go to a page…

## Tables and brackets

event-division = Division { $number }
event-places = Places { $first }–{ $last }
event-bracket-part = { $parts ->
        [1] { $round } on
       *[other] { $round } on, part { $part }
    }
event-round = Round { $round }
event-quarter-final = Quarter-final
event-semi-final = Semi-final
event-final = Final
event-replay = { $round }, replay after a tie
event-column-sonneborn-berger = SB
event-column-buchholz = Buch.
event-row = { $rank ->
        [0] { $name }: { $points }
       *[other] { $rank }. { $name }: { $points }
    }
event-withdrawn = withdrawn
event-wins = { $side } (wins)
event-side-withdrawn = { $side } (withdrawn)

## /event show

event-your-games = **Your games**
event-your-games-out = **You are no longer in this event.**
event-no-games-yet = You have no game yet. I will ping you when you do.
event-scored = you scored { $points }
event-scored-unplayed = you scored { $points } (not played out)
event-scored-ruled = you scored { $points } (by a ruling)
event-awaiting-thread = waiting for its thread
event-waiting-for = **Waiting longest for**
event-taken = { $time } so far
event-due = due { $when }
event-none = This server has no events yet. An admin or an organiser can open one with `/event create`.
event-exported = Here are the games and standings of { $event }, as they are now.

## Answers and questions

event-created = { $event } is open for entries, and its card is being posted here. It starts by itself { $when }, or sooner with `/event start`. To play in it yourself, press Join.
event-seeds-read = The seed list has { $count ->
        [one] one username,
       *[other] { $count } usernames, beginning with
    } { $first }. Those on it still have to join, and anyone else is seeded below them, by rating.
event-joined = You are in { $event }. It starts { $when }, or sooner if an organiser starts it. I will ping you when it is your move.
event-joined-late = You are in { $event }, from round { $round }. I will ping you when it is your move.
event-you-left = You have left { $event }.
event-you-removed = You have taken { $name } out of the event.
confirm-event-leave = Leave { $event }? It has started, so you lose your open games: each that is under way counts as a resignation, and the rest are forfeited. Your results so far stand. Those games cannot be brought back.
confirm-event-bar = Take { $name } out of { $event }? They cannot join it again.
confirm-event-remove = Take { $name } out of { $event }? Each of their games that is under way counts as a resignation, and the rest are forfeited. They win no title, and cannot join it again. This cannot be undone.
confirm-event-start = Start { $event } now, with { $count } players? Its first games begin at once. This cannot be undone.
confirm-event-cancel = Cancel { $event }? It has not started, so no game is affected. This cannot be undone.
confirm-event-cancel-started = Cancel { $event }? Its open games are aborted, unrated, and it has no podium. Finished games keep their ratings. This cannot be undone.
event-no-more-seasons = No later season will open.
confirm-event-ruling = Count game { $number } as { $ruling }? More games then start, or a league's next season opens, and that cannot be undone. In a knock-out, the ruling itself then becomes final.
confirm-end-event-game = End game { $number }, unrated? It is an event's, where it then scores nothing for anyone, and the event moves on. To award its point, use `/event result` first. This cannot be undone.
confirm-end-ruled-game = End game { $number }, unrated? In its event, the ruling on it stands. This cannot be undone.
event-changed = The event has changed since you were asked, so nothing was done.

## News

event-started = It begins, with { $count } players. Each game gets a thread here, and I ping you when it is your move. Make your first move within { $time }.
event-unused-seeds = { $count ->
        [one] One username on the seed list is
       *[other] { $count } usernames on the seed list are
    } no entrant's.
event-paired = Round { $round } is paired.
event-paired-bye = Round { $round } is paired. { $name } has a bye, which counts as winning it.
event-left = { $name } has left the event.
event-removed = { $name } has been taken out of the event by an organiser.
event-absent = { $name } made no move in a whole round, and is withdrawn.
event-absent-league = { $name } made no move in any game, and is withdrawn.
event-reinstated = { $name } is no longer counted as withdrawn, since the ruling makes up for their absence.
event-ruled = { $game }
    { $admin } ruled that it counts as { $ruling }. Ratings are not affected.
event-ruled-live = The game itself goes on, and can be played out or ended with `/admin end`.
event-unruled = { $game }
    { $admin } undid the ruling, so the game's own outcome counts.
event-ruling-win = a win for { $name }
event-ruling-draw = a draw
event-ruling-forfeit = no points for anyone
event-ruling-played = played
event-finished = 🎉 The final results:
event-reopened = The event has games to decide again, so its titles are on hold.
event-cancelled = { $admin } cancelled the event.
event-cancelled-too-few = Its time has come with fewer than the { $least } players that it needs, so it is cancelled.
event-void-note = No event's table has changed. `/event result` does that.

## In an event's games

event-first-move = Missing this first move forfeits the game.
event-departed = { $name } is no longer in the event.
event-forfeited = { $why } In the event, { $winner } wins by forfeit. The game is not rated.
event-forfeited-to-stand-in = { $departed } They forfeit the game, unrated, and a stand-in plays out the seat.
event-aborted = { aborted } In the event it scores nothing, unless an organiser rules on it.
event-ruling-stands = In the event, the organiser's ruling on this game stands.

## Refusals

event-organisers-only = That is for members with the Manage Server permission, or with the role that an admin has chosen with `/admin organisers`.
event-needs-channel = An event needs a text channel, since each of its games gets a thread. This place can have none.
event-bad-name = An event's name has 1 to { $most } characters, and cannot be just # and a number.
event-name-taken = An open event in this server already has that name.
event-too-many = This server has { $most } open events, which is the limit. One must finish or be cancelled first.
event-only-for-hive = `expansions` and `opening` are for Hive. Leave them out for Night Watch.
event-table-too-large = Hive is for two. Leave `players` out.
event-needs-clock = An event needs a clock, or one player could hold up everyone. Leave `clock` out for 14 days each.
event-no-takebacks = Night Watch never has takebacks. Leave `takebacks` out.
event-too-fast-for-vacation = A vacation stops only a clock of a day or more. Choose a slower clock, or leave `vacation` out.
event-rounds-outside-swiss = Only a Swiss takes `rounds`. In a league or a knock-out, the size of the field decides.
event-tables-outside-swiss = Only a Swiss of Night Watch seats more than two at a table. Choose that, or leave `players` out.
event-divisions-outside-league = Only a league takes `division`.
event-repeat-outside-league = Only a league can `repeat`.
event-too-few-seats = Tables of that size need `seats` of at least { $least }.
event-not-found = This server has no such event. See `/event list`.
event-unknown = No event here is called “{ $text }”. Choose one of the suggestions, or see `/event list`.
event-none-here = This channel has no event, and this server has none open. `/event list` shows any earlier ones.
event-which = Say which event, with the `event` option: { $names }
event-already-started = The event has already started.
event-too-few = The event needs { $least } players to start, and has { $count }.
event-entry-closed = The event takes no more entries.
event-full = All { $most } of the event's seats are taken.
event-already-in = You are already in this event.
event-barred = An organiser took you out of this event, so you cannot join it again.
event-not-in = You are not in this event.
event-they-are-not-in = { $name } is not in this event, or is out of it already.
event-knocked-out = You have been knocked out, so there is nothing to leave.
event-which-game = Give the game's `number`, or use this in the game's thread.
event-not-its-game = Game { $number } is not an event's.
event-needs-winner = For a win, name the winner with `player`.
event-has-no-winner = Only a win takes a `player`. Leave it out for any other outcome.
event-winner-not-in-game = That player did not play in game { $number }.
event-not-ruled = That game has no ruling to undo.
event-replay-depends = That can no longer be changed: the match was tied with that result, so its replay has begun. You can rule on the replay instead.
event-next-match-depends = That can no longer be changed: the next round's match has been made from its result.
seeds-refused = I could not read the seed list, so no event was opened. { $why }
seeds-empty = It has no usernames.
seeds-too-long = It may have at most { $most } usernames, in a file of up to 1 MB.
seeds-not-text = It is not a text file. In your spreadsheet, save it as CSV.
seeds-which-column = It has several columns. Put the heading “username” over the one with the usernames.
seeds-not-a-username = In row { $row }, “{ $text }” is not a Discord username. Use usernames, not display names.
seeds-not-a-seed = In row { $row }, the seed “{ $text }” is not a number.
seeds-repeated = Row { $row } has “{ $text }” a second time.
