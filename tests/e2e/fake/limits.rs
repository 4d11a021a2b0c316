//! Discord's limits on what is sent to it, counted in UTF-16 units.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

type Check = Result<(), String>;

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn units(value: &Value) -> usize {
    value.as_str().unwrap_or_default().encode_utf16().count()
}

fn require(holds: bool, rule: &str, value: &Value) -> Check {
    if holds { Ok(()) } else { Err(format!("{rule}: {value}")) }
}

fn length(value: &Value, range: RangeInclusive<usize>) -> Check {
    require(range.contains(&units(value)), &format!("length must be in {range:?}"), value)
}

fn count(value: &Value, range: RangeInclusive<usize>) -> Check {
    require(range.contains(&items(value).len()), &format!("count must be in {range:?}"), value)
}

fn unique<'a>(values: impl IntoIterator<Item = &'a Value>) -> Check {
    let mut seen = HashSet::new();
    values.into_iter().try_for_each(|value| require(seen.insert(value), "must be unique", value))
}

pub fn message(body: &Value, uploads: usize, is_new: bool) -> Check {
    length(&body["content"], usize::from(is_new && uploads == 0)..=2000)?;
    length(&body["nonce"], 0..=25)?;
    let mentions = &body["allowed_mentions"];
    require(
        mentions["parse"].as_array().is_some_and(Vec::is_empty),
        "allowed_mentions must parse nothing",
        body,
    )?;
    count(&mentions["users"], 0..=100)?;
    count(&body["attachments"], uploads..=uploads)?;
    items(&body["attachments"])
        .iter()
        .try_for_each(|attachment| length(&attachment["description"], 0..=1024))?;

    count(&body["components"], 0..=5)?;
    let rows = items(&body["components"]).iter().map(|row| &row["components"]);
    unique(rows.clone().flat_map(items).filter_map(|control| control.get("custom_id")))?;
    for row in rows {
        count(row, 1..=if items(row).iter().all(|control| control["type"] == 2) { 5 } else { 1 })?;
        items(row).iter().try_for_each(control)?;
    }
    Ok(())
}

fn control(control: &Value) -> Check {
    if control["style"] == 5 {
        require(control.get("custom_id").is_none(), "a link has no id", control)?;
        length(&control["url"], 1..=512)?;
    } else {
        length(&control["custom_id"], 1..=100)?;
    }
    if control["type"] == 2 {
        return length(&control["label"], 1..=80);
    }
    length(&control["placeholder"], 0..=150)?;
    if control["type"] == 5 {
        return count(&control["options"], 0..=0);
    }
    choices(&control["options"], "label", 1)?;
    unique(items(&control["options"]).iter().map(|option| &option["value"]))
}

pub fn choices(choices: &Value, label: &str, at_least: usize) -> Check {
    count(choices, at_least..=25)?;
    items(choices).iter().try_for_each(|choice| {
        length(&choice[label], 1..=100).and(length(&choice["value"], 1..=100))
    })
}

pub fn commands(commands: &Value) -> Check {
    count(commands, 1..=100)?;
    siblings(items(commands))?;
    items(commands).iter().try_for_each(|command| {
        require(
            command["integration_types"] == serde_json::json!([0]),
            "must be for servers only",
            command,
        )?;
        require(size(command) <= 8000, "a command must fit 8000 characters", &command["name"])
    })
}

fn japanese<'a>(entry: &'a Value, field: &str) -> &'a Value {
    &entry[format!("{field}_localizations")]["ja"]
}

fn siblings(entries: &[Value]) -> Check {
    unique(entries.iter().flat_map(|entry| [&entry["name"], japanese(entry, "name")]))?;
    for entry in entries {
        for name in [&entry["name"], japanese(entry, "name")] {
            length(name, 1..=32)?;
            let allowed = |c: char| (c.is_alphanumeric() && !c.is_uppercase()) || "-_'".contains(c);
            require(name.as_str().unwrap().chars().all(allowed), "bad character in a name", name)?;
        }
        length(&entry["description"], 1..=100)?;
        length(japanese(entry, "description"), 1..=100)?;
        choices(&entry["choices"], "name", 0)?;
        items(&entry["choices"])
            .iter()
            .try_for_each(|choice| length(japanese(choice, "name"), 1..=100))?;
        require(
            entry["choices"].is_null() || entry["autocomplete"] != true,
            "choices exclude autocomplete",
            entry,
        )?;
        let options = &entry["options"];
        count(options, 0..=25)?;
        require(
            items(options).is_sorted_by_key(|option| option["required"] != true),
            "required options go first",
            entry,
        )?;
        siblings(items(options))?;
    }
    Ok(())
}

fn size(entry: &Value) -> usize {
    let own = ["name", "description", "value"]
        .map(|field| units(&entry[field]).max(units(japanese(entry, field))));
    own.iter().sum::<usize>()
        + items(&entry["options"]).iter().chain(items(&entry["choices"])).map(size).sum::<usize>()
}
