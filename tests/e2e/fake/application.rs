//! What the fake says of the bot's application and its commands.

use serde_json::{Value, json};

use super::rest::{Answer, Refusal};
use super::{APPLICATION, World, limits};

fn is_entry_point(command: &Value) -> bool {
    command["type"] == 4
}

impl World {
    pub(super) fn application(&self) -> Value {
        json!({
            "id": APPLICATION.to_string(), "name": "hivewatch", "icon": null, "description": "",
            "flags": 0, "interactions_endpoint_url": self.endpoint_url,
        })
    }

    pub(super) fn registered_commands(&self) -> Value {
        let mut commands = self.commands.as_array().cloned().unwrap_or_default();
        commands.retain(|command| !is_entry_point(command));
        if self.entry_point {
            let launch = json!({
                "type": 4, "name": "launch", "description": "Launch an activity", "handler": 2,
                "integration_types": [0, 1], "contexts": [0, 1, 2],
            });
            commands.insert(0, launch);
        }
        for (id, command) in (1_u64..).zip(&mut commands) {
            command["id"] = id.to_string().into();
            command["application_id"] = APPLICATION.to_string().into();
            command["version"] = "1".into();
            let fields = command.as_object_mut().unwrap();
            fields.entry("type").or_insert(1.into());
            fields.entry("default_member_permissions").or_insert(Value::Null);
        }
        commands.into()
    }

    pub(super) fn register(&mut self, body: &Value) -> Answer {
        let mut commands = body.as_array().cloned().unwrap_or_default();
        if self.entry_point {
            let entry_point = commands.iter().position(is_entry_point);
            commands.remove(entry_point.ok_or(Refusal::Code(400, 50_240))?);
        }
        limits::commands(&commands.into())?;
        self.commands = body.clone();
        Ok(self.registered_commands())
    }
}
