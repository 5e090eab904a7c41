//! The app's `.fapassets` section, which the firmware unpacks to the card before each start.

use crate::Card;

const MAGIC: u32 = 0x4f4c_5a44;
const VERSION: u32 = 1;

#[derive(Default)]
pub struct Assets {
    signature: Vec<u8>,
    /// Each one's path within the app's folder, and its contents.
    files: Vec<(String, Vec<u8>)>,
}

/// The card is full, and the firmware refuses to start the app.
#[derive(Debug, PartialEq, Eq)]
pub struct NoRoom;

impl Assets {
    pub const SIGNATURE: &str = ".assets.signature";

    pub(crate) fn parse(section: &[u8]) -> Self {
        let mut rest = Fields(section);
        assert_eq!((rest.word(), rest.word()), (MAGIC, VERSION), "the assets' header is malformed");
        let (folder_count, file_count) = (rest.word(), rest.word());
        assert!(folder_count > 0 && file_count > 0, "some firmware refuses assets with no folder or no file");
        let signature = rest.bytes();
        let folders: Vec<String> = (0..folder_count).map(|_| rest.name()).collect();
        let files: Vec<_> = (0..file_count).map(|_| (rest.name(), rest.bytes())).collect();
        for (folder, _) in files.iter().filter_map(|(path, _)| path.rsplit_once('/')) {
            assert!(folders.iter().any(|made| made == folder), "the assets do not make the folder {folder}");
        }
        Self { signature, files }
    }

    /// The firmware looks only at the signature that it last wrote, and only at as much of it as is there.
    pub fn unpack(&self, card: &mut Card) -> Result<(), NoRoom> {
        if card.assets.get(Self::SIGNATURE).is_some_and(|written| self.signature.starts_with(written)) {
            return Ok(());
        }
        card.assets.clear();
        for (path, contents) in &self.files {
            if !card.put_asset(path, contents) {
                return Err(NoRoom);
            }
        }
        card.put_asset(Self::SIGNATURE, &self.signature);
        Ok(())
    }
}

struct Fields<'a>(&'a [u8]);

impl Fields<'_> {
    fn take(&mut self, length: usize) -> &[u8] {
        self.0.split_off(..length).expect("the assets are cut short")
    }

    fn word(&mut self) -> u32 {
        u32::from_le_bytes(self.take(size_of::<u32>()).try_into().unwrap())
    }

    /// Their length comes first.
    fn bytes(&mut self) -> Vec<u8> {
        let length = self.word();
        self.take(length as usize).to_vec()
    }

    fn name(&mut self) -> String {
        let name = String::from_utf8(self.bytes()).unwrap();
        name.strip_suffix('\0').expect("the firmware reads a name up to a null").into()
    }
}
