# /admin.

command-admin = Settings for this server
    .name = admin
command-admin-language = Set the language of public messages in new games
    .name = language
    .language = The language
option-language = language
choice-en = English
choice-ja = 日本語
choice-auto = That of whoever starts the game

admins-only = That is for members with the Manage Server permission.
an-admin = An admin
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
