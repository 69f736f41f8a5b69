package sudoku.kernel.view;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.CategorySeries.CategorySeriesRenderStyle;
import org.knowm.xchart.VectorGraphicsEncoder;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.CategoryStyler;
import org.knowm.xchart.style.Styler;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;
import sudoku.common.text.TableLayout;
import sudoku.draw.Drawing;
import sudoku.internal.Palette;
import sudoku.internal.Svg;
import tech.tablesaw.api.NumericColumn;
import tech.tablesaw.api.Table;

/**
 * A chart of a table. The first column runs along the bottom, and each later column of numbers is a series with a
 * marker of its own shape. The markers are joined up if the first column holds numbers too. As text it is the table.
 */
public record TableChart(Table table, String quantity, Scale scale) implements Drawing {
    private static final int WIDTH = 760;
    private static final int HEIGHT = 340;
    private static final int LETTERS_ACROSS = 100;
    private static final int MOST_SLANTED_LABELS = 25;
    private static final Color PAPER = new Color(255, 255, 255);
    private static final Color INK = new Color(27, 27, 27);
    private static final Color GRID = new Color(136, 136, 136);
    private static final Font FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 12);
    /** From Okabe and Ito's palette for colour-blind readers; these four also show on both light and dark. */
    private static final List<Color> COLOURS =
            List.of(new Color(0x0072B2), new Color(0xE69F00), new Color(0x009E73), new Color(0xCC79A7));
    private static final List<Marker> MARKERS =
            List.of(SeriesMarkers.CIRCLE, SeriesMarkers.SQUARE, SeriesMarkers.TRIANGLE_UP, SeriesMarkers.DIAMOND);

    private static final Pattern MENTION_OF_PER_CENT = Pattern.compile("(?i).*(per ?cent|%).*");
    /** The first decimal of a number is the group, and the others follow it. */
    private static final Pattern MANY_DECIMALS = Pattern.compile("(\\.\\d)\\d+");
    private static final Pattern LINE_BREAK = Pattern.compile("\\s*\\R\\s*");

    /** How the numbers are spaced up the side. */
    public enum Scale { LINEAR, LOGARITHMIC }

    public TableChart {
        List<NumericColumn<?>> series = seriesOf(table);
        if (table.isEmpty() || series.isEmpty() || series.size() > MARKERS.size()) {
            throw new IllegalArgumentException("A chart needs some rows, and after the first column one to four columns"
                    + " of numbers. This table has " + table.rowCount() + " rows and " + series.size() + " of those.");
        }
        if (scale == Scale.LOGARITHMIC && series.stream().anyMatch(column -> column.min() <= 0)) {
            throw new IllegalArgumentException("A logarithmic chart cannot show 0 or less. Use chart instead.");
        }
    }

    @Override
    public String toSvg() {
        List<String> labels = new ArrayList<>();
        for (int row = 0; row < table.rowCount(); row++) {
            labels.add(table.column(0).getString(row));
        }
        CategoryChart chart = new CategoryChart(WIDTH, HEIGHT);
        chart.setXAxisTitle(table.column(0).name());
        chart.setYAxisTitle(quantity);
        styleSeries(chart.getStyler());
        styleAxes(chart.getStyler());
        styleBackground(chart.getStyler());
        slantCrowdedLabels(chart.getStyler(), labels);
        for (NumericColumn<?> column : seriesOf(table)) {
            List<Double> values = DoubleStream.of(column.asDoubleArray()).boxed().toList();
            chart.addSeries(column.name(), labels, values);
        }
        return fitForAPage(documentOf(chart));
    }

    @Override
    public String toText() {
        return "Chart of " + quantity + "\n" + TableLayout.of(table).toText();
    }

    private void styleSeries(CategoryStyler styler) {
        boolean joined = table.column(0) instanceof NumericColumn<?>;
        styler.setDefaultSeriesRenderStyle(joined ? CategorySeriesRenderStyle.Line : CategorySeriesRenderStyle.Scatter);
        styler.setOverlapped(true);
        styler.setSeriesColors(COLOURS.toArray(Color[]::new)).setSeriesMarkers(MARKERS.toArray(Marker[]::new));
        styler.setSeriesLines(new BasicStroke[] {SeriesLines.SOLID}).setMarkerSize(10);
        styler.setLegendPosition(Styler.LegendPosition.OutsideE).setLegendVisible(seriesOf(table).size() > 1);
    }

    private void styleAxes(CategoryStyler styler) {
        boolean logarithmic = scale == Scale.LOGARITHMIC;
        styler.setYAxisLogarithmic(logarithmic).setYAxisMin(logarithmic ? 1.0 : 0.0);
        if (isPercentage()) {
            styler.setYAxisMax(100.0);
        }
        styler.setYAxisDecimalPattern("#,##0.#").setLocale(Locale.ROOT);
        styler.setAxisTickLabelsColor(INK).setAxisTickMarksColor(GRID);
        styler.setAxisTitleFont(FONT).setAxisTickLabelsFont(FONT);
    }

    private static void styleBackground(CategoryStyler styler) {
        styler.setChartBackgroundColor(PAPER).setPlotBackgroundColor(PAPER).setLegendBackgroundColor(PAPER);
        styler.setChartFontColor(INK).setLegendFont(FONT).setLegendBorderColor(PAPER).setPlotBorderColor(GRID);
        styler.setPlotGridVerticalLinesVisible(false).setPlotGridLinesColor(GRID);
        styler.setPlotGridLinesStroke(new BasicStroke(0.3f));
    }

    private static void slantCrowdedLabels(CategoryStyler styler, List<String> labels) {
        if (labels.stream().anyMatch(label -> label.length() * labels.size() > LETTERS_ACROSS)) {
            styler.setXAxisLabelRotation(labels.size() > MOST_SLANTED_LABELS ? 90 : 45);
            styler.setXAxisLabelAlignmentVertical(AxesChartStyler.TextAlignment.Right);
            styler.setXAxisLabelAlignment(AxesChartStyler.TextAlignment.Right);
        }
    }

    private boolean isPercentage() {
        return MENTION_OF_PER_CENT.matcher(quantity).matches()
                && seriesOf(table).stream().allMatch(column -> column.max() <= 100);
    }

    private static String documentOf(CategoryChart chart) {
        ByteArrayOutputStream svg = new ByteArrayOutputStream();
        try {
            VectorGraphicsEncoder.saveVectorGraphic(chart, svg, VectorGraphicsEncoder.VectorGraphicsFormat.SVG);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return svg.toString(StandardCharsets.UTF_8);
    }

    /** XChart writes a document in fixed colours, and letters as outlines to many more decimals than a screen has. */
    private static String fitForAPage(String document) {
        String contents = MANY_DECIMALS.matcher(document).replaceAll("$1");
        contents = LINE_BREAK.matcher(contents).replaceAll(" ");
        contents = contents.replace(" xmlns=\"\"", "");
        contents = contents.replace(css(PAPER), Palette.PAPER).replace(css(INK), Palette.INK);

        int start = contents.indexOf('>', contents.indexOf("<svg")) + 1;
        int end = contents.lastIndexOf("</svg>");
        Svg root = Svg.root(WIDTH, HEIGHT, "0 0 " + WIDTH + " " + HEIGHT).with("role", "img").with("aria-label",
                "Chart")
                .with("style", Svg.SHRINKS_TO_FIT);
        // The space is in the charts that the lessons have stored.
        return root.around(contents.substring(start, end)) + " ";
    }

    private static String css(Color colour) {
        return "rgb(" + colour.getRed() + "," + colour.getGreen() + "," + colour.getBlue() + ")";
    }

    private static List<NumericColumn<?>> seriesOf(Table table) {
        return table.numericColumns().stream().filter(column -> column != table.column(0)).toList();
    }
}
