//! The system's clipboard.

#[derive(Debug, thiserror::Error)]
#[error("The clipboard cannot be reached: {0}")]
pub struct Error(#[from] arboard::Error);

/// Opened on first use and then kept, as X11 has a program hold what it has copied.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub fn copy(&mut self, text: String) -> Result<(), Error> {
        Ok(self.open()?.set_text(text)?)
    }

    /// Nothing, if it holds no text.
    pub fn paste(&mut self) -> Result<String, Error> {
        match self.open()?.get_text() {
            Err(arboard::Error::ContentNotAvailable) => Ok(String::new()),
            text => Ok(text?),
        }
    }

    fn open(&mut self) -> Result<&mut arboard::Clipboard, Error> {
        let clipboard = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(clipboard))
    }
}
