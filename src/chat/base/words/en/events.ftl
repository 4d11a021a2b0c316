# Events: leagues, knock-outs and Swiss tournaments.

## Commands

command-event = Leagues, knock-outs and Swiss tournaments
    .name = event
command-event-create = Open an event in this channel (for admins and organisers)
    .name = create
    .name-option = What it is called
    .game = Which game
    .format = How its players are paired
    .at = Start at 19:30, sat 14:00 or 2027-03-06 14:00. A Swiss or knock-out is then a fast club night
    .clock = Time per move (3d), or a bank (3d+1d). Default: 14d+0, or 15m+10s on a club night
    .rated = { command-play-hive.rated }
    .expansions = Hive: extra pieces
    .opening = Hive: whether the queen may come first (default: no)
    .players = Night Watch, in a Swiss: how many sit at a table (default: 2)
    .games = Games a pairing (default: 2, with the seats swapped, or 1 at a larger table or a club night)
    .rounds = Swiss: how many rounds (default: enough for the field)
    .division = League: about how many play in a division (default: 6)
    .seats = The most entrants (default: 256)
    .starts = In how many days it starts by itself (default: 7)
    .repeat = League: open the next season by itself, with promotion and relegation
    .takebacks = Hive: whether a move may be taken back by agreement (default: no)
    .vacation = Whether a vacation stops the clock (default: no)
    .seeds = A CSV file of usernames, in order or with seeds or ratings (default: by rating)
command-event-edit = Change an event before it starts, or move it here (for admins and organisers)
    .name = edit
    .event = { command-event-join.event }
    .here = Move it to this channel, even if it has started
    .name-option = { command-event-create.name-option }
    .at = When it starts, in your time zone: 19:30, sat 14:00 or 2027-03-06 14:00
    .clock = Time per move (3d), or a bank (3d+1d)
    .rated = Whether its games are rated
    .expansions = { command-event-create.expansions }
    .opening = Hive: whether the queen may come first
    .players = Night Watch, in a Swiss: how many sit at a table
    .games = Games a pairing
    .rounds = Swiss: how many rounds
    .division = League: about how many play in a division
    .seats = The most entrants
    .starts = In how many days from now it starts by itself
    .repeat = { command-event-create.repeat }
    .takebacks = Hive: whether a move may be taken back by agreement
    .vacation = Whether a vacation stops the clock
    .seeds = A CSV file of usernames, in order or with seeds or ratings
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
option-at = at
option-here = here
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
event-terms-club-night = **Club night**: check in during the 15 minutes before the start, or you are left out. Each round begins when the one before has ended.
event-checking-in = **Check-in is open.** Checked in so far: { $count }
event-unlisted = Not on the seed list, so seeded below it by rating: { $names }
event-terms-absence = No first move within { $time } forfeits the game. Missing all of a round's games withdraws you.
event-terms-absence-league = No first move within { $time } forfeits the game. Missing all of your games withdraws you.
event-starts = It starts { $when }.
event-carried-over = Those who finished last season are entered by themselves. Whoever leaves gives up their division, and starts again at the bottom if they come back later.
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
event-stall-limited = ⏸️ { $count ->
        [one] One game is
       *[other] { $count } games are
    } waiting, since Discord limits how fast I may open threads. I will carry on at { $when }, and no clock runs for a game until it starts.
event-is-over = The event is over.
event-is-cancelled = The event was cancelled.
event-division-winner = 🏅 Division { $number }: { $text }
event-no-podium = There is no podium, since nobody who is still in has scored.
button-event-leave = Leave
button-event-check-in = Check in
button-event-sit-out = Sit this season out
button-event-manage = Manage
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
event-time-in-utc = I read the time as UTC, since you have set no time zone. If that is wrong, use `/settings timezone`, and then give it again with `/event edit`.
event-joined = You are in { $event }. It starts { $when }, or sooner if an organiser starts it. I will ping you when it is your move.
event-joined-club-night = You are in { $event }. It starts { $when }. I will ping you 15 minutes before, and you must then check in to play.
event-checked-in = You are checked in for { $event }. It starts { $when }. I will ping you when it is your move.
event-sitting-out = You sit out { $event }. You are entered in the season after it, and keep your division where there is room. To play after all, press Join before it starts.
event-leaving-league = You are not entered in the next season. If you join it, you start at the bottom.
event-would-be-left-out = { $count } who { $count ->
        [one] has
       *[other] have
    } not checked in will be left out.
event-joined-late = You are in { $event }, from round { $round }. I will ping you when it is your move.
event-you-left = You have left { $event }.
event-you-removed = You have taken { $name } out of the event.
confirm-event-leave = Leave { $event }? It has started, so you lose your open games: each that is under way counts as a resignation, and the rest are forfeited. You keep your points, but rank below all who are still in, and win no title. Those games cannot be brought back.
confirm-event-bar = Take { $name } out of { $event }? They cannot join it again.
confirm-event-remove = Take { $name } out of { $event }? Each of their games that is under way counts as a resignation, and the rest are forfeited. They win no title, and cannot join it again. This cannot be undone.
confirm-event-start = Start { $event } now, with { $count } players? Its first games begin at once. This cannot be undone.
confirm-event-cancel = Cancel { $event }? It has not started, so no game is affected. This cannot be undone.
confirm-event-cancel-started = Cancel { $event }? Its open games are aborted, unrated, and it has no podium. Finished games keep their ratings. This cannot be undone.
event-no-more-seasons = No later season will open.
confirm-event-ruling = Count game { $number } as { $ruling }? { event-ruling-is-final }
confirm-match-ruling = { $game }
    Count every game of this match as { $ruling }? { event-ruling-is-final }
event-ruling-is-final = More games then start, a league's next season opens, or someone who never moved is withdrawn, so it may not be possible to undo.
confirm-end-event-game = End game { $number }, unrated? It is an event's, where it then scores nothing for anyone, and the event moves on. To award its point, use `/event result` first. This cannot be undone.
confirm-end-ruled-game = End game { $number }, unrated? In its event, the ruling on it stands. This cannot be undone.
event-changed = The event has changed since you were asked, so nothing was done.

## News

event-started = It begins, with { $count } players. Each game gets a thread here, and I ping you when it is your move. Make your first move within { $time }.
event-unused-seeds = { $count ->
        [one] One username on the seed list matches
       *[other] { $count } usernames on the seed list match
    } no entrant.
event-called = { $names }
    The season starts { $when }. If you cannot play it, sit it out and keep your division.
event-called-first = { $names }
    The season starts { $when }. If you cannot play it, leave now.
event-called-to-check-in = { $names }
    It starts { $when }. Check in now, or you are left out.
event-left-out = Left out, for not checking in: { $names }
event-moved-up = { $names }
    The field has changed, and a division above had room. You play higher than last season's table led to.
event-moved-down = { $names }
    The field has changed, and the divisions had to be evened out. You play lower than last season's table led to.
event-pairings = **{ $round }**
event-byes = With a bye: { $names }
event-won-on-seed = { $winner } and { $loser } are still level after the replay, so { $winner } wins the match as the higher seed.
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
event-ruled-on-match = { $game }
    { $admin } ruled that every game of this match counts as { $ruling }. Ratings are not affected.
event-unruled-match = { $game }
    { $admin } undid the rulings on this match, so its games' own outcomes count.
event-edited = { $admin } changed the event. It is now:
event-reseeded = { $admin } gave the event a seed list.
event-reseeded-newcomers = { $admin } gave the season a seed list. It orders only newcomers, since last season's table places everyone else.
event-relocated = { $admin } moved the event to this channel.
event-added = { $admin } entered { $name }.
event-replaced = { $admin } gave the place of { $old } to { $new }.
event-extended = { $admin } added { $time } to the clocks in one match: { $names }.
event-extended-all = { $admin } added { $time } to the clocks of every game in play.
event-nudged = { $admin } reminds you that the event is waiting for your move:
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
event-followed = The event has moved, so this game goes on here: { $game }
event-game-extended = An organiser added { $time } to the clock.
event-player-replaced = An organiser replaced one of its players, so it begins again in a new thread.
event-forfeited = { $why } In the event, { $winner } wins by forfeit, unless they turn out to be absent too. The game is not rated.
event-forfeited-to-stand-in = { $departed } They forfeit the game, unrated, and a stand-in plays out the seat.
event-aborted = { aborted } In the event it scores nothing, unless an organiser rules on it.
event-ruling-stands = In the event, the organiser's ruling on this game stands.

## Refusals

event-organisers-only = That is for members with the Manage Server permission, or with the role that an admin has chosen with `/admin organisers`.
event-needs-channel = An event needs a text channel, since each of its games gets a thread. This place can have none.
event-bad-name = An event's name has 1 to { $most } characters, and cannot be just # and a number.
event-name-taken = An open event in this server already has that name.
event-time-unreadable = I could not read “{ $text }” as a time. Write it as `19:30`, `sat 14:00` or `2027-03-06 14:00`.
event-at-or-starts = Give either `at` or `starts`, but not both.
event-start-out-of-range = That is { $when }. An event must start within the next { $most } days.
event-edit-nothing = Give at least one option to change.
event-seats-taken = { $count } seats are already taken, so `seats` cannot be fewer.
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
event-they-are-in = { $name } is in this event already.
event-no-seasons = This event has no next season to come back in. Use Leave instead.
event-has-played = They have made a move in this event, so their place cannot go to someone else. You can remove them instead.
event-too-late-to-replace = A later round has been paired from their games, so their place cannot go to someone else.
event-table-went-on = The others at their table have played on without them, so their place cannot go to someone else.
event-nothing-in-play = There is no game in play to give time to.
event-nobody-late = Nobody is late. A turn is late after 3 days, or after half its time if that is sooner.
event-knocked-out = You have been knocked out, so there is nothing to leave.
event-which-game = Give the game's `number`, or use this in the game's thread.
event-not-its-game = Game { $number } is not an event's.
event-needs-winner = For a win, name the winner with `player`.
event-has-no-winner = Only a win takes a `player`. Leave it out for any other outcome.
event-winner-not-in-game = That player did not play in game { $number }.
event-not-ruled = That game has no ruling to undo.
event-replay-depends = That can no longer be changed: the match was tied with that result, so its replay has begun. You can rule on the replay instead.
event-next-match-depends = That can no longer be changed: the next round's match has been made from its result.

## Seed lists and other sheets

seeds-read = The seed list has { $count } { $count ->
        [one] username
       *[other] usernames
    }, the top seed first: { $order }
    Being on it enters nobody. The card names any entrant whom it does not match.
seeds-in-doubt = The seed list is not used until you answer this.
seeds-which-order = **What puts the seeds in order?**
seeds-by-rows = The order of the rows
seeds-lowest-first = Column { $column }, lowest first
seeds-highest-first = Column { $column }, highest first
sheet-which-names = **Which column has the Discord usernames?**
sheet-preview = - **{ $label }**: { $samples }
sheet-refused = I could not use that file, so nothing was done with it. { $why }
sheet-empty = It has no usernames.
sheet-too-long = It may have at most { $most } usernames, in a file of up to 1 MB.
sheet-not-text = It is not a text file. In your spreadsheet, save it as CSV.
sheet-no-ratings = It has no column of ratings. Put the heading “rating” over the one that is meant.
sheet-not-a-username = In row { $row }, “{ $text }” is not a Discord username. Use usernames, not display names.
sheet-not-a-number = In row { $row }, “{ $text }” is not a number.
sheet-not-a-rating = In row { $row }, “{ $text }” is not a rating from 1 to { $most }. Leave it blank for someone who has none.
sheet-repeated = Row { $row } has “{ $text }” a second time.
sheet-gone = I no longer have that file: it has been used, or was kept for too long. Upload it again if you need it.

## The organisers' panel

manage-seeds = **Seeds.** Choose a player to replace or remove them, or to reach their matches.
manage-seeds-ended = **Seeds.** Choose a player to reach their matches.
manage-seeds-so-far = **The seeds, if it started now.** `/event edit` changes the seed list and the terms.
manage-no-entrants = Nobody has joined yet.
manage-unlisted = not on the seed list
manage-not-checked-in = not checked in
manage-replacing = Until they make a move, they can be replaced. Whoever you choose takes their seed at once, and all their games begin again.
manage-ruling = A ruling counts for every game of the match, and changes no rating.
manage-by-ruling = { $points } (by a ruling)
manage-how-much-time = { $game }
    How much time shall be added to this match's clocks? It cannot be taken back.
manage-how-much-time-for-all = How much time shall be added to the clocks of every game in play? It cannot be taken back.
manage-done = ✅ Done. It is being announced in the event's channel.
manage-menu-players = Choose a player…
manage-menu-add = Add a player…
manage-menu-replace = Replace them with…
manage-menu-matches = Choose a match, to rule on it or give it time…
button-manage-nudge = Nudge whoever is late
button-manage-time = More time
button-manage-time-for-all = More time for all
button-manage-remove = Remove
button-manage-win = { $name } wins
