//! What Discord would refuse, and what a phone would draw badly.

use std::collections::HashSet;

use serde_json::Value;

fn length(value: &Value) -> usize {
    value.as_str().map_or(0, |text| text.chars().count())
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn broken(checks: &[(bool, &str)]) -> Vec<String> {
    checks.iter().filter(|(holds, _)| !holds).map(|(_, rule)| (*rule).to_owned()).collect()
}

pub fn message(body: &Value) -> Vec<String> {
    let rows = list(&body["components"]);
    let parts: Vec<&Value> = rows.iter().flat_map(|row| list(&row["components"])).collect();
    let ids: HashSet<_> = parts.iter().map(|part| part["custom_id"].as_str()).collect();
    let fits = |row: &Value| match list(&row["components"]) {
        [_] => true,
        parts => (2..=5).contains(&parts.len()) && parts.iter().all(|part| part["type"] == 2),
    };
    let mut faults = broken(&[
        ((1..=2000).contains(&length(&body["content"])), "content is 1 to 2000 characters"),
        (rows.len() <= 5, "five rows at most"),
        (rows.iter().all(fits), "a row holds up to five buttons, or one menu"),
        (ids.len() == parts.len(), "custom ids are unique"),
        (body["allowed_mentions"]["parse"] == serde_json::json!([]), "mentions are off by default"),
        (length(&body["nonce"]) <= 25, "a nonce is 25 characters at most"),
    ]);
    faults.extend(parts.into_iter().flat_map(control));
    faults
}

fn control(part: &Value) -> Vec<String> {
    let options = list(&part["options"]);
    let values: HashSet<_> = options.iter().map(|option| option["value"].as_str()).collect();
    let worded = |option: &Value| {
        ["label", "value"].iter().all(|key| (1..=100).contains(&length(&option[key])))
    };
    let button = part["type"] == 2;
    broken(&[
        ((1..=100).contains(&length(&part["custom_id"])), "a custom id is 1 to 100 characters"),
        (!button || (1..=80).contains(&length(&part["label"])), "a label is 1 to 80 characters"),
        (button || (1..=25).contains(&options.len()), "a menu has 1 to 25 options"),
        (options.iter().all(worded), "an option's label and value are 1 to 100 characters"),
        (values.len() == options.len(), "a menu's values are unique"),
        (length(&part["placeholder"]) <= 150, "a placeholder is 150 characters at most"),
    ])
}

pub fn modal(data: &Value) -> Vec<String> {
    let input = &data["components"][0]["components"][0];
    broken(&[
        ((1..=45).contains(&length(&data["title"])), "a modal's title is 1 to 45 characters"),
        ((1..=100).contains(&length(&data["custom_id"])), "a custom id is 1 to 100 characters"),
        ((1..=45).contains(&length(&input["label"])), "a text box's label is 1 to 45 characters"),
        (
            input.get("value").is_none_or(|value| length(value) > 0),
            "a text box's value is not empty",
        ),
    ])
}

pub fn command(command: &Value) -> Vec<String> {
    let mut faults = Vec::new();
    if command_size(command, true, &mut faults) > 8000 {
        faults.push("a command is 8000 characters at most".into());
    }
    faults
}

fn command_size(node: &Value, described: bool, faults: &mut Vec<String>) -> usize {
    let longest = |key: &str| {
        let translations = node[format!("{key}_localizations")]
            .as_object()
            .into_iter()
            .flat_map(|map| map.values());
        translations.chain([&node[key]]).map(length).max().unwrap_or(0)
    };
    let name = longest("name");
    let description = longest("description");
    let options = list(&node["options"]);
    let rules = broken(&[
        ((1..=if described { 32 } else { 100 }).contains(&name), "a name's length"),
        (!described || (1..=100).contains(&description), "a description is 1 to 100 characters"),
        (options.len() <= 25, "25 options at most"),
        (
            options.is_sorted_by_key(|option| option["required"] != true),
            "required options come first",
        ),
    ]);
    faults.extend(rules.into_iter().map(|rule| format!("{}: {rule}", node["name"])));
    let options: usize = options.iter().map(|option| command_size(option, true, faults)).sum();
    let choices: usize =
        list(&node["choices"]).iter().map(|choice| command_size(choice, false, faults)).sum();
    name + description + options + choices
}
