<?php
/**
 * Plugin Name:       Golf Games
 * Description:       Two daily puzzles. Add the Golf Solitaire or Word Golf block, or write [golf-solitaire] or [word-golf]. A tile leads to them from the front page.
 * Version:           {{version}}
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT
 * Text Domain:       golf-games
 * Domain Path:       /languages
 * Update URI:        false
 */

namespace GolfGames;

defined( 'ABSPATH' ) || exit;

const VERSION     = '{{version}}';
const PLUGIN_FILE = __FILE__;

require __DIR__ . '/includes/games.php';
require __DIR__ . '/includes/markup.php';
require __DIR__ . '/includes/assets.php';
require __DIR__ . '/includes/kses.php';
require __DIR__ . '/includes/shortcode-syntax.php';
require __DIR__ . '/includes/shortcodes.php';
require __DIR__ . '/includes/blocks.php';

add_action( 'init', fn() => load_plugin_textdomain( 'golf-games', false, dirname( plugin_basename( __FILE__ ) ) . '/languages' ) );
add_action( 'init', __NAMESPACE__ . '\register_assets' );
add_action( 'init', __NAMESPACE__ . '\register_shortcodes' );
add_action( 'init', __NAMESPACE__ . '\register_blocks' );
add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\describe_site_to_editor' );
add_action( 'wp_enqueue_scripts', __NAMESPACE__ . '\enqueue_style_early' );
add_action( 'wp_print_footer_scripts', __NAMESPACE__ . '\enqueue_scripts', 1 );
// Last, so that a plugin which hides or replaces a shortcode has had its say.
add_filter( 'pre_do_shortcode_tag', __NAMESPACE__ . '\run_shortcode_as_written', PHP_INT_MAX, 4 );
