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

command-admin-threads = すべての対局をスレッドで行うかどうかを選びます
    .name = スレッド
    .always = Trueで常に、Falseでチャンネルが使用中のときだけ作成します
command-admin-clock = 持ち時間を省略した対局の既定値を設定します
    .name = 持ち時間
    .clock = { command-play-hive.clock }
option-always = 常に
admin-set-threads = { $admin }さんがスレッドの作成を「{ $value }」に設定しました。
threads-always = 常に
threads-when-needed = 指定されたとき、またはチャンネルが使用中のとき
admin-set-clock = { $admin }さんが既定の持ち時間を「{ $value }」に設定しました。
