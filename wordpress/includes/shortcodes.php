<?php
/** A shortcode for each element, such as [word-golf] and [golf-tile]. */

namespace GolfGames;

defined( 'ABSPATH' ) || exit;

const LONGEST_QUOTED_FAULT = 60;

function register_shortcodes(): void {
	foreach ( array_keys( ELEMENTS ) as $tag ) {
		add_shortcode( $tag, __NAMESPACE__ . '\render' );
	}
}

/**
 * Does what do_shortcode_tag() would, but from the text as it was written, which a shortcode's callback never sees.
 *
 * @param false|string $output What another plugin has made of the shortcode.
 * @param array        $match  The match of get_shortcode_regex(): 3 is the attributes, 5 the content, and 1 and 6 any
 *                             further bracket on either side.
 * @return false|string
 */
function run_shortcode_as_written( $output, $tag, $given, $match ) {
	if ( false !== $output || ! isset( ELEMENTS[ $tag ] ) ) {
		return $output;
	}
	$content = $match[5];
	$after   = $match[6];
	// WordPress pairs a closing tag with the first opening one, though it was meant for the last. What stands before
	// the last has no closing tag left, so this goes no deeper however many there are.
	if ( preg_match_all( "/\[$tag(?![\w-])/", $content, $openings, PREG_OFFSET_CAPTURE ) ) {
		$last    = end( $openings[0] )[1];
		$after   = do_shortcode( substr( $content, 0, $last ) ) . do_shortcode( substr( $content, $last ) . "[/$tag]" ) . $after;
		$content = '';
	}
	$attributes = read_attributes( $tag, $match[3] );
	$game       = call_user_func( $GLOBALS['shortcode_tags'][ $tag ], $attributes, $content, $tag );
	return $match[1] . apply_filters( 'do_shortcode_tag', $game, $tag, $attributes, $match ) . $after;
}

/** A shortcode ends at its first closing bracket, so JSON may come percent-encoded. */
function decode_value( string $name, string $value ): string {
	$text = decode_entities( $value );
	return in_array( $name, JSON_ATTRIBUTES, true ) && 0 === stripos( $text, '%7B' ) ? rawurldecode( $text ) : $text;
}

/** @return array<string, string> What stands between the two tags: a schedule, whose keys are dates, or else a puzzle. */
function enclosed_attribute( string $tag, string $content ): array {
	// WordPress has by now made paragraphs and breaks of the line ends.
	$text = trim( decode_entities( undo_texturize( preg_replace( '/<[^>]*>/', ' ', $content ) ) ) );
	if ( '' === $text || ! is_game( $tag ) ) {
		return array();
	}
	return array( preg_match( '/^\{[^:]*\d/', $text ) ? 'schedule' : GAMES[ $tag ]['puzzle'] => $text );
}

/** @param string[] $unread */
function describe_unread( array $unread ): string {
	$text = decode_entities( implode( ' ', $unread ) );
	$fix  = false === strpos( $text, '[' ) && false === strpos( $text, '{' )
		? __( 'Write each attribute as name="value".', 'golf-games' )
		: __( 'A shortcode ends at its first ], so put JSON between an opening and a closing tag, or use the block.', 'golf-games' );
	/* translators: 1: part of a shortcode, 2: how to mend it. */
	$fault = __( '“%1$s” could not be read. %2$s Until then no scores are stored, unless storage="on" could be read.', 'golf-games' );
	return sprintf( $fault, mb_substr( $text, 0, LONGEST_QUOTED_FAULT ), $fix );
}

/**
 * @param array|string $given   As read_attributes() gives them.
 * @param string|null  $content What stands before the closing tag, if there is one.
 */
function render( $given, $content, string $tag ): string {
	$attributes = array();
	$unread     = array();
	foreach ( is_array( $given ) ? $given : array() as $name => $value ) {
		if ( is_int( $name ) ) {
			$unread[] = $value;
		} else {
			$attributes[ $name ] = decode_value( $name, $value );
		}
	}
	$attributes = array_merge( $attributes, enclosed_attribute( $tag, (string) $content ) );
	return element_markup( $tag, $attributes, $unread ? array( describe_unread( $unread ) ) : array() );
}
