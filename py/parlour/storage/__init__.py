"""What the pages save. Nothing here touches the browser."""
