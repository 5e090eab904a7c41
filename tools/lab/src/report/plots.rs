//! Plots, as SVG. The page gives each its key and its figures, so none rests on colour.

use super::ReportError;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;
use std::ops::Range;

const SIZE: (u32, u32) = (860, 340);
/// Okabe and Ito's, which most eyes tell apart, and a grey for the rest.
pub const COLOURS: [RGBColor; 8] = [
    RGBColor(0, 114, 178),
    RGBColor(230, 159, 0),
    RGBColor(0, 158, 115),
    RGBColor(213, 94, 0),
    RGBColor(86, 180, 233),
    RGBColor(204, 121, 167),
    RGBColor(200, 190, 40),
    RGBColor(140, 140, 140),
];

type Chart<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;

/// Values at 1, 2, 3 and so on.
pub struct Series {
    pub name: String,
    pub values: Vec<f64>,
}

pub struct Estimate {
    pub name: String,
    pub value: f64,
    pub interval: [f64; 2],
}

pub fn lines(series: &[Series], axes: [&str; 2]) -> Result<String, ReportError> {
    let top = series.iter().flat_map(|series| &series.values).fold(1.0, |top: f64, &value| top.max(value));
    plot(across(series), top, axes, &whole_number, |chart| {
        series.iter().zip(COLOURS).try_for_each(|(series, ink)| {
            let points = series.values.iter().zip(1..).map(|(&value, x)| (f64::from(x), value));
            chart.draw_series(LineSeries::new(points, ink.filled().stroke_width(2)).point_size(2)).map(drop)
        })
    })
}

pub fn stacks(series: &[Series], axes: [&str; 2]) -> Result<String, ReportError> {
    let below =
        |layers: usize, place: usize| series[..layers].iter().map(|series| series.values[place]).sum::<f64>();
    let places = 0..series.first().map_or(0, |series| series.values.len());
    let top = places.clone().map(|place| below(series.len(), place)).fold(1.0, f64::max);
    plot(across(series), top, axes, &whole_number, |chart| {
        (0..series.len()).zip(COLOURS).try_for_each(|(layer, ink)| {
            let bar = |place: usize| {
                let x = place as f64 + 1.0;
                Rectangle::new(
                    [(x - 0.4, below(layer, place)), (x + 0.4, below(layer + 1, place))],
                    ink.filled(),
                )
            };
            chart.draw_series(places.clone().map(bar)).map(drop)
        })
    })
}

pub fn intervals(estimates: &[Estimate], axes: [&str; 2]) -> Result<String, ReportError> {
    let top = estimates.iter().map(|estimate| estimate.interval[1]).fold(1.0, f64::max);
    let name = |&x: &f64| {
        let estimate = estimates.get((x as usize).wrapping_sub(1)).filter(|_| x.fract() == 0.0);
        estimate.map_or(String::new(), |estimate| estimate.name.clone())
    };
    plot(0.5..estimates.len() as f64 + 0.5, top, axes, &name, |chart| {
        estimates.iter().zip(1..).zip(COLOURS).try_for_each(|((estimate, x), ink)| {
            let (x, [low, high]) = (f64::from(x), estimate.interval);
            chart.draw_series([Rectangle::new(
                [(x - 0.2, 0.0), (x + 0.2, estimate.value)],
                ink.mix(0.7).filled(),
            )])?;
            let whisker = |ends: [(f64, f64); 2]| PathElement::new(ends, BLACK.stroke_width(2));
            let caps = [low, high].map(|y| whisker([(x - 0.05, y), (x + 0.05, y)]));
            chart.draw_series(caps.into_iter().chain([whisker([(x, low), (x, high)])])).map(drop)
        })
    })
}

fn plot(
    across: Range<f64>,
    top: f64,
    [x_name, y_name]: [&str; 2],
    x_label: &dyn Fn(&f64) -> String,
    draw: impl FnOnce(&mut Chart) -> Result<(), DrawingAreaErrorKind<std::io::Error>>,
) -> Result<String, ReportError> {
    let mut svg = String::new();
    {
        let area = SVGBackend::with_string(&mut svg, SIZE).into_drawing_area();
        let mut chart = ChartBuilder::on(&area)
            .margin(10)
            .x_label_area_size(45)
            .y_label_area_size(60)
            .build_cartesian_2d(across, 0.0..top * 1.05)?;
        chart
            .configure_mesh()
            .disable_x_mesh()
            .max_light_lines(0)
            .x_labels(25)
            .y_labels(8)
            .x_label_formatter(x_label)
            .y_label_formatter(&|y| format!("{}", (y * 100.0).round() / 100.0))
            .label_style(("sans-serif", 16))
            .x_desc(x_name)
            .y_desc(y_name)
            .draw()?;
        draw(&mut chart)?;
        area.present()?;
    }
    Ok(svg)
}

fn across(series: &[Series]) -> Range<f64> {
    0.5..series.iter().map(|series| series.values.len()).max().unwrap_or(1) as f64 + 0.5
}

fn whole_number(x: &f64) -> String {
    if x.fract() == 0.0 { format!("{x}") } else { String::new() }
}
