# /admin.

command-admin = このサーバーの設定です
    .name = 管理
command-admin-language = 新しい対局の公開メッセージの言語を設定します
    .name = 言語
    .language = 言語
option-language = 言語
choice-en = English
choice-ja = 日本語
choice-auto = 対局を始めた人の言語

admins-only = この操作には「サーバー管理」の権限が必要です。
an-admin = 管理者
admin-set-language = { $admin }さんが新しい対局の言語を「{ $value }」に設定しました。
