<?php
/**
 * Lets a game survive a theme that passes finished content through wp_kses_post().
 *
 * The same list of tags decides what an author may save. So it grows only once this request has drawn a game, never
 * while a post is being saved, and by nothing that a shortcode could not have written.
 */

namespace GolfGames;

defined( 'ABSPATH' ) || exit;

function let_games_through_kses(): void {
	add_filter( 'wp_kses_allowed_html', __NAMESPACE__ . '\allow_game_tags', 10, 2 );
	add_filter( 'safecss_filter_attr_allow_css', __NAMESPACE__ . '\allow_game_colours', 10, 2 );
}

function is_saving_post(): bool {
	return (bool) array_filter( array( 'content_save_pre', 'content_filtered_save_pre', 'excerpt_save_pre' ), 'doing_filter' );
}

/**
 * @param array        $allowed Attributes by tag.
 * @param string|array $context
 */
function allow_game_tags( $allowed, $context ) {
	if ( 'post' !== $context || is_saving_post() ) {
		return $allowed;
	}
	foreach ( array_keys( ELEMENTS ) as $tag ) {
		$allowed[ $tag ] = array_fill_keys( element_attributes( $tag ), true ) + ( $allowed[ $tag ] ?? array() );
	}
	// Without its tag, the line for a reader with no JavaScript would be shown to all.
	$allowed['noscript'] ??= array();
	if ( isset( $allowed['span'] ) ) {
		$allowed['span']['slot'] ??= array( 'values' => array( 'locked' ) );
	}
	return $allowed;
}

/** WordPress keeps a custom property, but not one whose value is rgb(), light-dark() or the like. */
function allow_game_colours( $allowed, $declaration ) {
	[ $name, $value ] = explode( ':', $declaration, 2 ) + array( '', '' );
	return $allowed || ( ! is_saving_post() && is_css_property( $name ) && is_plain_css( $value ) );
}
