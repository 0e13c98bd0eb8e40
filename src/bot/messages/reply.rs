//! One message, and its form on each of the routes by which it can reach Discord.

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton,
    CreateEmbed, CreateInteractionResponse, CreateInteractionResponseFollowup,
    CreateInteractionResponseMessage, CreateMessage, EditAttachments, EditInteractionResponse,
    EditMessage,
};

use super::text::{self, LONGEST_CONTENT};
use crate::app::RaceId;
use crate::bot::custom_id::Control;
use crate::bot::last_boards::Shown;
use crate::render::Picture;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Audience {
    #[default]
    Player,
    Channel,
}

#[derive(Clone, Debug, Default)]
pub struct Reply {
    pub audience: Audience,
    /// It never takes the place of the message whose button was pressed.
    pub is_aside: bool,
    pub shown: Option<Shown>,
    /// Set for a new lobby, whose message must be found again to be edited.
    pub opened_lobby: Option<RaceId>,
    content: String,
    embeds: Vec<CreateEmbed>,
    rows: Vec<CreateActionRow>,
    file: Option<CreateAttachment>,
}

pub fn button(label: impl Into<String>, control: Control) -> CreateButton {
    CreateButton::new(control.to_string())
        .label(label)
        .style(ButtonStyle::Secondary)
}

/// The button that most players will want.
pub fn main_button(label: impl Into<String>, control: Control) -> CreateButton {
    button(label, control).style(ButtonStyle::Primary)
}

impl Reply {
    pub fn private(content: impl Into<String>) -> Self {
        Self {
            content: text::clipped(&content.into(), LONGEST_CONTENT),
            ..Self::default()
        }
    }

    pub fn public(content: impl Into<String>) -> Self {
        Self::private(content).public_if(true)
    }

    pub fn public_if(self, public: bool) -> Self {
        Self {
            audience: if public {
                Audience::Channel
            } else {
                Audience::Player
            },
            ..self
        }
    }

    pub fn aside(self) -> Self {
        Self {
            is_aside: true,
            ..self
        }
    }

    pub fn showing(self, shown: Shown) -> Self {
        Self {
            shown: Some(shown),
            ..self
        }
    }

    pub fn opening_lobby(self, race: RaceId) -> Self {
        Self {
            opened_lobby: Some(race),
            ..self
        }
    }

    /// Adds `more` under the content, or in embeds if it is too long for that.
    pub fn with_text(mut self, more: &str) -> Self {
        const LONGEST_EMBED: usize = 4096;
        const ALL_EMBEDS: usize = 6000;
        if text::length(&self.content) + 1 + text::length(more) <= LONGEST_CONTENT {
            self.content = format!("{}\n{more}", self.content);
        } else {
            let parts = text::split_at_lines(&text::clipped(more, ALL_EMBEDS), LONGEST_EMBED);
            self.embeds.extend(
                parts
                    .into_iter()
                    .map(|part| CreateEmbed::new().description(part)),
            );
        }
        self
    }

    pub fn with_row(mut self, row: CreateActionRow) -> Self {
        self.rows.push(row);
        self
    }

    pub fn with_buttons(self, buttons: impl IntoIterator<Item = CreateButton>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        if buttons.is_empty() {
            self
        } else {
            self.with_row(CreateActionRow::Buttons(buttons))
        }
    }

    /// As a bare attachment: in an embed it would be drawn smaller, and lose its alt text.
    pub fn with_picture(self, name: &str, picture: Picture) -> Self {
        const LONGEST_ALT_TEXT: usize = 1024;
        let file = CreateAttachment::bytes(picture.png, format!("{name}.png"));
        Self {
            file: Some(file.description(text::clipped(&picture.alt_text, LONGEST_ALT_TEXT))),
            ..self
        }
    }

    pub fn with_file(self, name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self {
            file: Some(CreateAttachment::bytes(bytes, name)),
            ..self
        }
    }
}

/// serenity has a builder for each route, with the same methods and no common trait. None of them may ping.
macro_rules! filled {
    ($builder:ty, $reply:expr) => {
        <$builder>::new()
            .content(&$reply.content)
            .embeds($reply.embeds.clone())
            .components($reply.rows.clone())
            .allowed_mentions(CreateAllowedMentions::new())
    };
}

impl Reply {
    pub fn as_new_message(&self) -> CreateInteractionResponse {
        let message = self
            .as_callback()
            .ephemeral(self.audience == Audience::Player);
        CreateInteractionResponse::Message(message)
    }

    /// In place of the message whose button was pressed.
    pub fn as_update(&self) -> CreateInteractionResponse {
        CreateInteractionResponse::UpdateMessage(self.as_callback())
    }

    fn as_callback(&self) -> CreateInteractionResponseMessage {
        filled!(CreateInteractionResponseMessage, self).add_files(self.file.clone())
    }

    pub fn as_response_edit(&self) -> EditInteractionResponse {
        let files = self
            .file
            .iter()
            .cloned()
            .fold(EditAttachments::new(), EditAttachments::add);
        filled!(EditInteractionResponse, self).attachments(files)
    }

    pub fn as_follow_up(&self) -> CreateInteractionResponseFollowup {
        let message = filled!(CreateInteractionResponseFollowup, self).add_files(self.file.clone());
        message.ephemeral(self.audience == Audience::Player)
    }

    pub fn as_post(&self) -> CreateMessage {
        filled!(CreateMessage, self).add_files(self.file.clone())
    }

    /// The post keeps the picture that it has.
    pub fn as_post_edit(&self) -> EditMessage {
        filled!(EditMessage, self)
    }
}
