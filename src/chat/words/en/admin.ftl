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
