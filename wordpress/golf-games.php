<?php
/**
 * Plugin Name:       Golf Games
 * Description:       Two daily puzzles. Write [golf-solitaire] or [word-golf] in a post or a page.
 * Version:           {{version}}
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT
 * Update URI:        false
 */

namespace GolfGames;

defined( 'ABSPATH' ) || exit;

const VERSION = '{{version}}';

const SHARED_ATTRIBUTES = array( 'seed', 'weekday', 'timezone', 'theme', 'storage', 'share-url' );

/** By shortcode, which is also the name of the element and of its script. `enclosed` may stand between two tags. */
const GAMES = array(
	'golf-solitaire' => array(
		'title'      => 'Golf Solitaire',
		'attributes' => array( 'shuffle', 'deal' ),
		'enclosed'   => 'deal',
	),
	'word-golf'      => array(
		'title'      => 'Word Golf',
		'attributes' => array( 'course' ),
		'enclosed'   => 'course',
	),
);

/** The editor stores some characters as entities, and WordPress writes curled quotes so. */
function as_typed( string $html ): string {
	return html_entity_decode( $html, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
}

/** Unlike esc_attr(), this escapes what looks escaped already, and leaves nothing for a later filter to take up. */
function escape( string $value ): string {
	$escaped = htmlspecialchars( $value, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' );
	// WordPress turns &#91; back into a bracket, but not &#091;.
	return strtr( $escaped, array( '[' => '&#091;', ']' => '&#093;', "\n" => '&#10;' ) );
}

/** The element's attributes that a shortcode gives. An empty one is kept, since an empty `storage` means off. */
function attributes_of( string $tag, array $given, string $content ): array {
	$attributes = array();
	foreach ( $given as $name => $value ) {
		// WordPress lists a name that has no value under a number.
		if ( is_int( $name ) ) {
			$attributes[ strtolower( explode( '=', $value )[0] ) ] = '';
		} else {
			$attributes[ $name ] = as_typed( $value );
		}
	}
	// WordPress has by now made paragraphs and breaks of the line ends.
	$enclosed = trim( as_typed( preg_replace( '/<[^>]*>/', ' ', $content ) ) );
	if ( '' !== $enclosed ) {
		$attributes[ GAMES[ $tag ]['enclosed'] ] = $enclosed;
	}
	return array_intersect_key( $attributes, array_flip( array_merge( SHARED_ATTRIBUTES, GAMES[ $tag ]['attributes'] ) ) );
}

/**
 * @param array|string $given   A string when the shortcode has no attributes, before WordPress 6.5.
 * @param string|null  $content What stands before the closing tag, if there is one.
 */
function render( $given, $content, string $tag ): string {
	$content = (string) $content;
	// WordPress pairs a closing tag with the first opening one, though it was meant for the last.
	if ( false !== strpos( $content, "[$tag" ) ) {
		return render( $given, '', $tag ) . do_shortcode( "{$content}[/$tag]" );
	}

	$title = GAMES[ $tag ]['title'];
	if ( is_feed() ) {
		return sprintf( '<p><a href="%s">Play %s</a></p>', esc_url( get_permalink() ), $title );
	}

	$attributes = '';
	foreach ( attributes_of( $tag, is_array( $given ) ? $given : array(), $content ) as $name => $value ) {
		$attributes .= sprintf( ' %s="%s"', $name, escape( $value ) );
	}
	do_action( "golf_games_shown_$tag" );
	// The div holds the room until the script has loaded, and WordPress puts no paragraph around it.
	return '<div class="golf-games" style="min-height:var(--golf-height,600px)">'
		. "<$tag$attributes><noscript>$title needs JavaScript.</noscript></$tag></div>";
}

/**
 * WordPress knows only straight quotes, and would end seed=“spring open” at the space.
 *
 * @param false|string $output What another plugin has made of the shortcode.
 * @param array        $match  The match of get_shortcode_regex(): 3 is the attributes as written, 5 the content.
 * @return false|string
 */
function render_with_curled_quotes( $output, string $tag, $given, array $match ) {
	if ( false !== $output || ! isset( GAMES[ $tag ] ) ) {
		return $output;
	}
	$double   = '(?:[“”„″«»]|&(?:#822[012]|#8243|[lr]dquo|quot);)';
	$single   = '(?:[‘’‚′]|&(?:#821[678]|#8242|[lr]squo);)';
	$end      = '(?=\s|$)';
	$straight = preg_replace(
		"/(^|\s)([\w-]+)\s*=\s*(?|$double([^\"]*?)(?:$double|\")$end|$single([^\"]*?)(?:$single|')$end|\"([^\"]*?)$double(?![^\"=]*\")$end)/u",
		'$1$2="$3"',
		$match[3],
		-1,
		$mended
	);
	return $mended ? $match[1] . render( shortcode_parse_atts( $straight ), $match[5] ?? '', $tag ) . $match[6] : false;
}

/** Runs when the whole page is known. A page with both games gets the one script that holds both. */
function enqueue_script(): void {
	$shown = array_filter( array_keys( GAMES ), fn( string $tag ) => did_action( "golf_games_shown_$tag" ) );
	if ( ! $shown ) {
		return;
	}
	$name = count( $shown ) > 1 ? 'golf-games' : reset( $shown );
	// Before WordPress 6.3 this array only counts as true, which also means the footer.
	$loading = array( 'in_footer' => true, 'strategy' => 'defer' );
	wp_enqueue_script( 'golf-games', plugins_url( "$name.js", __FILE__ ), array(), VERSION, $loading );
}

add_action(
	'init',
	function (): void {
		foreach ( array_keys( GAMES ) as $tag ) {
			add_shortcode( $tag, __NAMESPACE__ . '\render' );
		}
	}
);
add_filter( 'pre_do_shortcode_tag', __NAMESPACE__ . '\render_with_curled_quotes', 10, 4 );
add_action( 'wp_print_footer_scripts', __NAMESPACE__ . '\enqueue_script', 1 );
