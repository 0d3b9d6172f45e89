<?php
/** An element's markup, which is the same from a shortcode and from a block. */

namespace GolfGames;

defined( 'ABSPATH' ) || exit;

/** The editor stores some characters as entities, and so does WordPress when it saves an author's post. */
function decode_entities( string $html ): string {
	return html_entity_decode( $html, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
}

/** Unlike esc_attr(), this escapes what looks escaped already, and leaves nothing for a later filter to take up. */
function escape( string $value ): string {
	$escaped = htmlspecialchars( $value, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' );
	// WordPress turns &#91; back into a bracket, but not &#091;.
	return strtr( $escaped, array( '[' => '&#091;', ']' => '&#093;', "\n" => '&#10;' ) );
}

/**
 * @param array<string, string> $attributes
 * @return array<string, string>
 */
function filter_attributes( array $attributes, string $game, string $tag ): array {
	/**
	 * Filters the attributes of one game, or of its tile or scorecard, from a shortcode or a block.
	 *
	 * @param array  $attributes Values by name. An array becomes JSON, true and false `on` and `off`, and null is left out.
	 * @param string $game       `golf-solitaire` or `word-golf`.
	 * @param string $tag        The same, or `golf-tile` or `golf-scorecard`.
	 */
	$filtered = apply_filters( 'golf_games_attributes', $attributes, $game, $tag );
	if ( ! is_array( $filtered ) ) {
		_doing_it_wrong( 'golf_games_attributes', 'The filter must return the array of attributes.', '' );
		return $attributes;
	}
	$texts = array();
	foreach ( $filtered as $name => $value ) {
		if ( is_bool( $value ) ) {
			$texts[ $name ] = $value ? 'on' : 'off';
		} elseif ( 'field' === $name && is_array( $value ) ) {
			// Counts for the scores 0, 1, 2 and so on are a list to PHP.
			$texts[ $name ] = (string) wp_json_encode( (object) $value );
		} elseif ( null !== $value ) {
			$texts[ $name ] = (string) ( is_scalar( $value ) ? $value : wp_json_encode( $value ) );
		}
	}
	return $texts;
}

function locked_slot( string $text, string $address ): string {
	if ( '' === trim( $text ) ) {
		return '';
	}
	$href = esc_url( $address );
	$line = '' === $href ? escape( $text ) : sprintf( '<a href="%s">%s</a>', $href, escape( $text ) );
	return "<span slot=\"locked\">$line</span>";
}

/** @param string[] $faults Only somebody who can mend them sees them. */
function fault_notes( string $tag, array $faults ): string {
	if ( ! $faults || ! current_user_can( 'edit_posts' ) ) {
		return '';
	}
	/* translators: 1: the game's name, 2: what is wrong. */
	$note = sprintf( __( '%1$s (readers do not see this note): %2$s', 'golf-games' ), ELEMENTS[ $tag ]['title'], implode( ' ', $faults ) );
	return '<span class="golf-games-note">' . escape( $note ) . '</span>';
}

/** The game that an element is or shows, or null if it names none. The element itself reports that. */
function game_of( string $tag, array $attributes ): ?string {
	$game = is_game( $tag ) ? $tag : strtolower( trim( $attributes['game'] ?? '' ) );
	return is_game( $game ) ? $game : null;
}

/** What stands in for a game or a tile where it cannot run. */
function invitation( string $game, string $address ): string {
	/* translators: %s: the game's name. */
	$text = escape( sprintf( __( 'Play %s', 'golf-games' ), GAMES[ $game ]['title'] ) );
	return wp_kses_bad_protocol( $address, array( 'http', 'https' ) ) === $address
		? sprintf( '<a href="%s">%s</a>', escape( $address ), $text )
		: $text;
}

/** @param array<string, string> $attributes */
function children_of( string $tag, array $attributes ): string {
	$game = game_of( $tag, $attributes );
	if ( 'golf-tile' === $tag && $game && isset( $attributes['href'] ) ) {
		return invitation( $game, $attributes['href'] );
	}
	/* translators: %s: the game's name. */
	$fallback = '<noscript>' . escape( sprintf( __( '%s needs JavaScript.', 'golf-games' ), ELEMENTS[ $tag ]['title'] ) ) . '</noscript>';
	return $fallback . ( is_game( $tag ) ? locked_slot( $attributes['locked'] ?? '', $attributes['locked-url'] ?? '' ) : '' );
}

/**
 * All of it is phrasing content, so it may stand in a paragraph.
 *
 * @param array<string, string> $given  As the author meant them, with nothing escaped.
 * @param string[]              $faults What was wrong with the way that they were written.
 */
function element_markup( string $tag, array $given, array $faults = array() ): string {
	$game = game_of( $tag, $given );
	if ( is_feed() ) {
		return $game && 'golf-scorecard' !== $tag ? invitation( $game, (string) get_permalink() ) . '<br />' : '';
	}

	$attributes = filter_attributes( $given, $game ?? array_key_first( GAMES ), $tag );
	if ( isset( $attributes['lang'] ) ) {
		// WordPress writes pt_BR where HTML has pt-BR.
		$attributes['lang'] = strtr( trim( $attributes['lang'] ), '_', '-' );
	}
	// A filter may give a tile all that it gives the game.
	$known   = array_merge( plugin_attributes( $tag ), array_diff( plugin_attributes( $game ?? $tag ), array_keys( $given ) ) );
	$written = '';
	$style   = is_game( $tag ) ? ROOM_STYLE : 'display:block';
	foreach ( $attributes as $name => $value ) {
		if ( in_array( $name, element_attributes( $tag ), true ) ) {
			$written .= sprintf( ' %s="%s"', $name, escape( $value ) );
		} elseif ( is_css_property( $name ) && is_plain_css( $value ) ) {
			$style .= '' === trim( $value ) ? '' : ";$name:$value";
		} elseif ( is_css_property( $name ) ) {
			/* translators: %s: a CSS property. */
			$faults[] = sprintf( __( '%s must be a colour, a length or a font.', 'golf-games' ), $name );
		} elseif ( ! in_array( $name, $known, true ) ) {
			/* translators: %s: what was written as an attribute's name. */
			$faults[] = sprintf( __( 'It has no attribute “%s”.', 'golf-games' ), $name );
		}
	}

	need_assets( $tag, $attributes );
	let_games_through_kses();
	$class   = 'golf-tile' === $tag ? 'golf-games golf-games-tile' : 'golf-games';
	$element = "<$tag$written>" . children_of( $tag, $attributes ) . "</$tag>";
	return fault_notes( $tag, $faults ) . sprintf( '<span class="%s" style="%s">%s</span>', $class, escape( $style ), $element );
}
