//! From the bytes of a file to pixels.

use crate::picture::Picture;
use crate::refusal::{Refusal, check_dimensions};
use imagesize::{Compression, ImageType};
use std::io::Cursor;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{colorspace::ColorSpace, options::DecoderOptions};

/// Width, height, and bytes as [`Picture::new`] takes them.
type Pixels = (usize, usize, Vec<u8>);

/// Whether a file that starts with these bytes, 12 or more, is a picture of any known format.
pub fn is_picture(start: &[u8]) -> bool {
    // Two letters are all that marks a bitmap, and a text may start with them.
    imagesize::image_type(start).is_ok_and(|format| format != ImageType::Bmp || start.contains(&0))
}

/// Refuses a file whose header promises too many pixels, without decoding it.
pub fn check_header(file: &[u8]) -> Result<(), Refusal> {
    let size = imagesize::blob_size(file).ok().filter(|_| is_picture(file));
    size.map_or(Ok(()), |size| check_dimensions(size.width, size.height))
}

/// Decodes a JPEG, PNG, WebP or GIF, and turns it as its EXIF data says.
pub fn decode(file: &[u8]) -> Result<Picture, Refusal> {
    check_header(file)?;
    let pixels = match imagesize::image_type(file) {
        Ok(ImageType::Jpeg) => jpeg(file),
        Ok(ImageType::Png) => png(file),
        Ok(ImageType::Webp) => webp(file),
        Ok(ImageType::Gif) => gif(file),
        Ok(ImageType::Heif(Compression::Av1)) => return Err(Refusal::Format("AVIF")),
        Ok(ImageType::Heif(_)) => return Err(Refusal::Format("HEIC")),
        Ok(ImageType::Tiff) => return Err(Refusal::Format("TIFF")),
        _ if is_picture(file) => return Err(Refusal::Format("BMP")),
        _ => return Err(Refusal::NotPicture),
    };
    let (width, height, bytes) = pixels.ok_or(Refusal::Damaged)?;
    Ok(Picture::new(width, height, &bytes)?.oriented(orientation(file).unwrap_or(1)))
}

fn orientation(file: &[u8]) -> Option<u32> {
    let data = exif::Reader::new().read_from_container(&mut Cursor::new(file)).ok()?;
    data.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0)
}

/// Each decoder's own idea of the size is checked, since a file can state two.
fn within_limit(width: usize, height: usize) -> Option<(usize, usize)> {
    check_dimensions(width, height).ok().map(|()| (width, height))
}

fn jpeg(file: &[u8]) -> Option<Pixels> {
    let options = DecoderOptions::default()
        .set_strict_mode(true)
        .set_max_width(u16::MAX.into())
        .set_max_height(u16::MAX.into())
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(file), options);
    decoder.decode_headers().ok()?;
    let (width, height) = decoder.dimensions().and_then(|(w, h)| within_limit(w, h))?;
    Some((width, height, decoder.decode().ok()?))
}

fn png(file: &[u8]) -> Option<Pixels> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().ok()?;
    within_limit(reader.info().width as usize, reader.info().height as usize)?;
    let mut bytes = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut bytes).ok()?;
    bytes.truncate(frame.buffer_size());
    Some((frame.width as usize, frame.height as usize, bytes))
}

fn webp(file: &[u8]) -> Option<Pixels> {
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(file)).ok()?;
    let (width, height) = decoder.dimensions();
    let (width, height) = within_limit(width as usize, height as usize)?;
    let mut bytes = vec![0; decoder.output_buffer_size()?];
    decoder.read_image(&mut bytes).ok()?;
    Some((width, height, bytes))
}

fn gif(file: &[u8]) -> Option<Pixels> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(file).ok()?;
    let frame = decoder.read_next_frame().ok()??;
    Some((frame.width.into(), frame.height.into(), frame.buffer.to_vec()))
}
