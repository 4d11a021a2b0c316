# /admin.

command-admin = Settings for this server
    .name = admin
command-admin-language = Set the language of public messages in new games
    .name = language
    .language = The language
option-language = language
choice-en = English
choice-ja = 日本語
choice-auto = The starter's own

admins-only = That is for members with the Manage Server permission.
admin-set-language = { $admin } set the language of new games: { $value }.

command-admin-threads = Choose whether every game gets a thread
    .name = threads
    .always = True for every game, false for only when the channel is taken
command-admin-clock = Set the clock of games that name none
    .name = clock
    .clock = { command-play-hive.clock }
option-always = always
admin-set-threads = { $admin } changed when games get a thread: { $value }.
threads-always = always
threads-when-needed = when asked for, or when the channel is taken
admin-set-clock = { $admin } set the default clock: { $value }.

command-admin-expansions = Set the Hive expansions of games that name none
    .name = expansions
    .expansions = { command-play-hive.expansions }
command-admin-opening = Set the Hive opening of games that name none
    .name = opening
    .opening = { command-play-hive.opening }
command-admin-cap = Limit the rated games between the same players in 30 days
    .name = cap
    .games = How many (10 at first), or 0 for no limit
command-admin-standings = Post a leaderboard here that keeps itself current
    .name = standings
    .game = Which game
    .show = False stops updating it
command-admin-results = Tell this channel the results from its own public threads
    .name = results
    .show = False stops it
command-admin-season = Close the season, post its podium, and open the next
    .name = season
command-admin-end = End a stuck game, unrated
    .name = end
    .number = The game's number, if it is not this channel's
command-admin-void = Void a result, or all of one player's
    .name = void
    .number = The game's number, as its result or /profile shows it
    .player = All of this player's results
command-admin-restore = Restore a voided result, or all of one player's
    .name = restore
    .number = { command-admin-void.number }
    .player = { command-admin-void.player }
option-games = games
option-show = show
option-number = number

admin-set-expansions = { $admin } set Hive's default expansions: { $value }.
admin-set-opening = { $admin } set Hive's default: { $value }.
admin-set-cap = { $admin } set the most rated games between the same players in 30 days: { $value }.
cap-none = no limit
admin-set-standings = { $admin } put up the { $value } standings here. They will be kept current.
admin-set-no-standings = { $admin } stopped updating the { $value } standings.
admin-set-results = { $admin } asked for results here. Each game in this channel's public threads gets a line when it ends.
admin-set-no-results = { $admin } stopped the results of this channel's threads from being told here.
result-won = 🏆 { $winner } beat { $others }
result-drawn = 🤝 { $names } drew
has-no-threads = Use that in the text channel whose threads' results you want. This one can have no threads.
already-set = That is already so, and nothing has changed.
confirm-season = Close season { $number }? Its podium is posted here, and everyone starts the next at 1500. Its board and the all-time board stay readable.
season-closed = Season { $number } is already closed, so this closed nothing more.
admin-closed-season = 🎉 { $admin } closed season { $number }. Season { $next } begins now.
admin-ended = { $admin } ended game { $number }. It is not rated.
aborted-by-admin = { $admin } ended game { $number }.
an-admin = An admin
admin-voided = { $admin } voided { $what }. Ratings have been recalculated.
admin-restored = { $admin } restored { $what }. Ratings have been recalculated.
void-game = the result of game { $number }
void-player = { $count } { $count ->
        [one] result
       *[other] results
    } of { $name }
void-which = Give either a game's number or a player, but not both.
nothing-to-change = There is nothing to change: that has been done already, or there is no such result in this server. A game that is aborted or still going has none.
overtaken = The ratings were being changed by something else at the same time, so nothing was done. Please try again.
