use super::*;

/// The seeds of a file that leaves no doubt.
fn seeds(file: &[u8]) -> Result<Vec<String>, Error> {
    let sheet = read(file)?;
    let (names, order) =
        sheet.name_column().zip(sheet.order()).unwrap_or_else(|| panic!("{sheet:?}"));
    sheet.seeds(names, order)
}

fn ratings(file: &str) -> Result<Vec<(String, i32)>, Error> {
    let sheet = read(file.as_bytes())?;
    sheet.ratings(sheet.name_column().unwrap(), sheet.rating_column()?.unwrap())
}

#[test]
fn a_list_is_read_however_it_was_saved() {
    let utf16: Vec<_> = "\u{FEFF}ユーザー名\tレート\r\nbo_2\t1\r\nann\t2"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for file in [
        &b"ann\nbo_2"[..],
        b"\xEF\xBB\xBFUsername\r\n@Ann\r\n\r\n\"bo_2\" \r\n,\r\n",
        b"1,ann,1650\n2,bo_2,1500",
        b"sep=;\nSpring Cup;;\n;;\nName;Discord username;Rating\nAnn Lee;ann;1,5\nBo, Jr;bo_2;1,4",
        b"player,seed\nbo_2,10\nann,9",
        b"username,rank\nbo_2,2\nann,1",
        b"username,division,rating\nbo_2,2,1400\nann,1,1900",
        b"username,rating\nbo_2,980\nann,\"1,020\"",
        b"Name,Discord\nAnn,ann#0\nHal,\nBo,bo_2#0000",
        b"When,Name,Who are you on Discord?,Coming\n9:00,Ann Lee,ann,yes\n9:05,Bo Jr,bo_2,yes",
        b"division,rank,player,points\n1,1,former-player-2,5\n1,2,ann,3\n2,1,bo_2,4",
        "ａｎｎ\n＠ｂｏ＿２".as_bytes(),
        &utf16,
    ] {
        assert_eq!(seeds(file), Ok(vec!["ann".into(), "bo_2".into()]), "{}", file.escape_ascii());
    }
}

#[test]
fn a_column_that_may_be_meant_is_never_passed_over_in_silence() {
    for file in ["Ann,ann\nBo,bo", "Name,Handle\nAnn,ann_1\nBo,bo_2"] {
        assert_eq!(read(file.as_bytes()).unwrap().name_column(), None, "{file}");
    }
    for file in [
        "2,bo\n1,ann",
        "No.,Who\n2,bo\n1,ann",
        "bo,1400\nann,1900",
        "user,draw,rating\nbo,2,1900\nann,1,1400",
    ] {
        let sheet = read(file.as_bytes()).unwrap();
        let order = sheet.natural_order(0);
        assert_eq!(
            (sheet.order(), sheet.seeds(0, order)),
            (None, Ok(vec!["ann".into(), "bo".into()])),
            "{file}"
        );
    }
}

#[test]
fn ratings_are_read_on_any_scale_and_in_any_spelling() {
    for file in [
        "Handle,Strength\nbo,980.4\nann,1650?\ncy,",
        "1;ann;1.650\n2;bo;979,6",
        "player,games,Elo\nbo,12,980\nann,40,\"1,650.2\"",
    ] {
        assert_eq!(ratings(file), Ok(vec![("ann".into(), 1650), ("bo".into(), 980)]), "{file}");
    }
    assert_eq!(read(b"ann,40,1650\nbo,12,980").unwrap().rating_column(), Ok(None));
    assert_eq!(ratings("1,ann\n2,bo"), Err(Error::NoRatings));
    assert_eq!(
        ratings("ann,16500\nbo,980"),
        Err(Error::NotARating { row: 1, text: "16500".into() })
    );
}

#[test]
fn what_is_wrong_is_named() {
    let long: String = (0..=MOST_NAMES).map(|number| format!("p{number}\n")).collect();
    for (file, error) in [
        ("", Error::Empty),
        ("username\n", Error::Empty),
        ("PK\x03\x04", Error::NotText),
        ("ann\n\nBo Lee", Error::NotAUsername { row: 3, text: "Bo Lee".into() }),
        ("ann\nbo#1234", Error::NotAUsername { row: 2, text: "bo#1234".into() }),
        ("ann\nbo\nANN", Error::Repeated { row: 3, name: "ann".into() }),
        ("user,seed\nann,top", Error::NotANumber { row: 2, text: "top".into() }),
        ("user,rating\nann,NaN", Error::NotANumber { row: 2, text: "NaN".into() }),
        (&long, Error::TooLong),
    ] {
        assert_eq!(seeds(file.as_bytes()), Err(error), "{file}");
    }
}
