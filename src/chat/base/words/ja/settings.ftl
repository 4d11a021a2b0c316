# /settings.

command-settings = 自分の設定です
    .name = 設定
command-settings-show = 現在の設定を表示します
    .name = 表示
command-settings-timezone = おやすみ時間のタイムゾーンを設定します
    .name = タイムゾーン
    .zone = Asia/Tokyo などのタイムゾーン名か、UTC+9 などの時差
command-settings-quiet = リマインダーを送らない時間帯です。同じ時刻を2つ指定すると解除します
    .name = おやすみ時間
    .from = 始まる時刻（例：22）
    .until = 終わる時刻（例：8）
command-settings-reminders = 手番のリマインダーの受け取り方を選びます
    .name = リマインダー
    .by = 受け取り方
command-settings-pings = おやすみ時間に手番の通知を鳴らすかどうかを選びます
    .name = 通知
    .when = 通知を鳴らす時間
command-settings-confirm = ボタンで選んだ手を、確定の前に確認するかどうかを選びます
    .name = 確認
    .ask = Falseですぐに確定します。負けや引き分けになる手は必ず確認します
command-settings-vacation = 持ち時間が1日以上の対局の時計を止めます（年21日まで）
    .name = 休暇
    .days = 今からの日数。0で休暇を終え、残りの日数が戻ります
command-settings-challenges = ほかの人からの挑戦を受け付けるかどうかを選びます
    .name = 挑戦
    .allow = 受け付けるかどうか
option-zone = 地域
option-from = 開始
option-until = 終了
option-by = 方法
option-when = 時間
option-ask = 確認する
option-days = 日数
option-allow = 受け付ける
choice-channel = 対局のチャンネルで
choice-dm = DMで（届かなければチャンネルで）
choice-off = 受け取らない
choice-always = いつでも
choice-awake = おやすみ時間以外

settings =
    あなたの設定（全サーバー共通）
    - タイムゾーン：{ $zone }（現在{ $time }）
    - おやすみ時間：{ $quiet }
    - リマインダー：{ $reminders }
    - 通知を鳴らす時間：{ $pings }
    - 手を確定する前の確認：{ $confirm }
    - 挑戦：{ $challenges }
    - 休暇：{ $vacation }（今年の残り：{ $left }）
challenges-on = 受け付ける
challenges-off = 受け付けない
confirm-on = 毎回
confirm-off = 警告があるときだけ
settings-zone-menu = タイムゾーン…
settings-quiet-menu = おやすみ時間…
settings-other-menu = リマインダー・通知・確認・挑戦…
settings-vacation-menu = 休暇を取る…
set-vacation-end = 休暇を終える
set-reminders-channel = リマインダーを対局のチャンネルで受け取る
set-reminders-dm = リマインダーをDMで受け取る
set-reminders-off = リマインダーを受け取らない
set-pings-awake = おやすみ時間は通知を鳴らさない
set-pings-always = おやすみ時間も通知を鳴らす
set-confirm-on = 手を確定する前に確認する
set-confirm-off = 確認せずに手を確定する
set-challenges-on = 挑戦を受け付ける
set-challenges-off = 挑戦を受け付けない
button-forget = データを消去
quiet-needs-zone = ⚠️ タイムゾーンが未設定のため、おやすみ時間はUTC（日本時間より9時間遅れ）で扱われます。`/設定 タイムゾーン` で設定してください。
pings-need-quiet = ⚠️ おやすみ時間が未設定のため、通知はいつでも鳴ります。`/設定 おやすみ時間` で設定してください。
vacation-until = { $when }まで
vacation-used-up = 今年の休暇21日はすべて使い切っています。
vacation-cut-short = ⚠️ この日時で今年の21日分を使い切るため、それより長く指定しても、休暇はそこで終わります。
vacation-games-go-on = **次の対局の時計は、休暇では止まりません。**時間切れで負けることがあります。
vacation-events-go-on = **次の大会では休暇を使えません。**休暇中に対局が始まることがあります。辞退や次の期の休場は、大会の案内からできます。
confirm-vacation = それでも休暇を始めますか？
typed-japan = 日本 東京 日本時間 JST
zone-unknown = 「{ $text }」というタイムゾーンは見つかりません。英語の都市名、Asia/Tokyo のような名前、UTC+9 のような時差のどれかを入力してください。

command-settings-forget = ボットに保存されている自分の情報をすべて消去します
    .name = データ消去
confirm-forget = **すべてのサーバーからあなたの情報を消去しますか？** 元には戻せません。
    - 進行中の対局は投了、参加中の大会は辞退となります。
    - 名前・設定・レート・練習の対局・検討した変化・予約・解析・問題の成績は消えます。
    - 相手の対局記録は「退会したプレイヤー」との対局として残ります。
    - 投稿済みのメッセージと、変更できないスレッド名には、名前が残ります。
forgotten = あなたの情報を消去しました。すでに投稿されたメッセージはDiscordに残ります。
forgetting = あなたの情報の消去を開始しました。残りの処理は自動的に完了します。すでに投稿されたメッセージはDiscordに残ります。
being-forgotten = あなたの情報を消去しています。完了すると、また対局できます。
